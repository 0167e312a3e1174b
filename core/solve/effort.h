#pragma once

#include "core/solve/solver.h"

// How hard a maze is. It is a model of a person with a pencil, and no trial with people.
namespace mazewright {

/// A walker who goes depth first, and always tries first the unvisited neighbour that is nearest to a goal in
/// a straight line.
class GreedyWalker {
public:
    GreedyWalker(const Network& network, const Route& route);

    /// Whether it tries `one` before `other`.
    [[nodiscard]] bool prefers(Vertex one, Vertex other) const;
    /// Its moves to a goal, steps back included. Nothing if it reaches none.
    [[nodiscard]] std::optional<std::int64_t> effort(Progress progress = {}) const;

private:
    [[nodiscard]] double squaredDistance(Vertex vertex) const;

    const Network& network_;
    const Route& route_;
    std::vector<Point> goals_;
};

struct Decoys {
    std::int64_t count = 0;
    std::int64_t longestGap = 0; ///< In moves along the solution, counting from its start and to its end.
};

/// The turnings off a solution that go at least three rooms deep.
Decoys decoysAlong(const Network& network, std::span<const Cell> solution);

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};
std::string toText(Difficulty difficulty);
std::optional<Difficulty> difficultyNamed(std::string_view name);

/// About the 10th and the 95th percentile of the effort of plain backtracker mazes with so many rooms.
struct UsualEffort {
    UsualEffort(std::int64_t rooms, const TilingKind& kind);

    [[nodiscard]] Difficulty rate(std::int64_t effort) const;

    double low;
    double high;
};

} // namespace mazewright
