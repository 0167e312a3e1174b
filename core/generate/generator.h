#pragma once

#include "core/model/mirror.h"
#include "core/model/progress.h"
#include "core/model/registry.h"
#include "core/run/recording.h"

namespace mazewright {

class Site;

enum class Ground : std::uint8_t {
    Any,
    PlainRectangle, ///< It cannot work round shapes, locks, portals, a selection or a mirror.
};

enum class Pace : std::uint8_t {
    Linear,
    RandomWalk, ///< Its time grows faster than the number of rooms.
};

struct Generator : Algorithm {
    void (*carve)(Site& site) = nullptr;
    Ground ground = Ground::Any;
    Pace pace = Pace::Linear;
};

/// The first is the default.
Registry<Generator> generators();

inline const Generator& generatorNamed(std::string_view id)
{
    return entryNamed(generators(), id, "generator");
}

struct GenerateOptions {
    const Generator* generator = generators().front();
    std::uint64_t seed = 0;
    double braid = 0;         ///< The share of dead ends to open afterwards.
    std::optional<Rect> area; ///< Walls outside it stay as they are.
    Mirror mirror;
    std::vector<Direction> choices;        ///< The backtracker's first choices, made by a person.
    std::optional<std::int64_t> mostSteps; ///< A run that takes more is refused as too long to record.
};

struct GenerateReport {
    std::int64_t forcedLoops = 0; ///< Loops without which the mirrored parts could not be joined.
};

/// Carves every unlocked wall anew, and adds no loop that the mirror does not force.
/// Throws Error, with the maze unchanged, if the generator cannot work on it.
GenerateReport generate(Maze& maze, const GenerateOptions& options, Progress progress = {});

/// The same work, with every step kept for a Player. Braiding is not among the steps.
Recording recordGeneration(Maze& maze, const GenerateOptions& options, Progress progress = {},
                           GenerateReport* report = nullptr);

} // namespace mazewright
