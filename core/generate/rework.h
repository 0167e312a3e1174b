#pragma once

#include "core/model/mirror.h"
#include "core/solve/effort.h"

namespace mazewright {

/// The efforts that will do, both ends included.
struct EffortRange {
    std::int64_t least = 0;
    std::int64_t most = 0;

    static EffortRange of(Difficulty difficulty, const Maze& maze);
    static EffortRange of(Difficulty difficulty, std::int64_t rooms, const UsualEffort& usual);
    /// A change that one notices.
    static EffortRange harderThan(std::int64_t effort, std::int64_t rooms);
    static EffortRange easierThan(std::int64_t effort);
};

struct ReworkOptions {
    std::uint64_t seed = 0;
    std::optional<Rect> area; ///< Walls outside it stay as they are.
    Mirror mirror;
};

/// Nothing if the maze has no solution.
std::optional<std::int64_t> effortOf(DesignView design, Progress progress = {});

/// Moves unlocked walls until the effort is in the range, or as near as it gets. Nothing is cut off, and no
/// loop is made or lost. A maze with no solution is left alone.
void reworkTo(Maze& maze, EffortRange range, const ReworkOptions& options, Progress progress = {});

} // namespace mazewright
