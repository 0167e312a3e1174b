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

    double low;
    double high;
};

/// What solving a maze takes.
struct Challenge {
    std::int64_t effort = 0;
    std::int64_t moves = 0; ///< Along its solution.
    std::int64_t decoys = 0;

    [[nodiscard]] bool isAtLeast(const Challenge& least) const
    {
        return effort >= least.effort && moves >= least.moves && decoys >= least.decoys;
    }
};

/// Nothing if the maze has no solution.
std::optional<Challenge> challengeOf(DesignView design, Progress progress = {});

/// The least that a hard round maze takes. Effort alone does not do there: the goal is in the middle, so one
/// huge dead end that leads towards it gives any effort, beside a solution that is seen at a glance.
Challenge leastOfHardRoundMaze(std::int64_t rooms);
bool isRound(const TilingKind& kind);

Difficulty difficultyOf(const Challenge& challenge, std::int64_t rooms, const TilingKind& kind);

} // namespace mazewright
