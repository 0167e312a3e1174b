#include "core/solve/effort.h"

#include "core/tiling/tilings.h"

#include <algorithm>
#include <cmath>

namespace mazewright {

GreedyWalker::GreedyWalker(const Network& network, const Route& route) : network_(network), route_(route)
{
    // Each step looks at all of them, so of a great many it heads for an even sample.
    constexpr std::size_t mostGoals = 32;
    for (std::size_t goal = 0; goal < route.goals.size(); goal += route.goals.size() / (mostGoals + 1) + 1)
        goals_.push_back(network.tiling().centreOf(route.goals[goal]));
}

double GreedyWalker::squaredDistance(Vertex vertex) const
{
    const Point place = network_.tiling().centreOf(network_.cellOf(vertex));
    double least = std::numeric_limits<double>::max();
    for (const Point goal : goals_)
        least = std::min(least, dot(place - goal, place - goal));
    return least;
}

bool GreedyWalker::prefers(Vertex one, Vertex other) const
{
    const double nearer = squaredDistance(other) - squaredDistance(one);
    return std::abs(nearer) < hair ? network_.cellOf(one) < network_.cellOf(other) : nearer > 0;
}

std::optional<std::int64_t> GreedyWalker::effort(Progress progress) const
{
    if (!route_.start || !network_.exists(*route_.start))
        return std::nullopt;
    enum class Seen : std::uint8_t { No, Yes };
    LargeVector<Seen> seen(network_.vertexCount());
    std::vector<bool> isGoal(network_.vertexCount());
    for (const Cell goal : route_.goals)
        isGoal[network_.vertexAt(goal)] = true;

    std::vector<Vertex> way{network_.vertexAt(*route_.start)};
    for (std::int64_t moves = 0; !way.empty(); ++moves) {
        progress.tick(moves, 2 * std::int64_t{network_.vertexCount()});
        if (isGoal[way.back()])
            return moves;
        seen[way.back()] = Seen::Yes;
        std::optional<Vertex> next;
        network_.forEachUnmarkedNeighbor(way.back(), seen, [&](Vertex neighbor) {
            if (!next || prefers(neighbor, *next))
                next = neighbor;
        });
        if (next)
            way.push_back(*next);
        else
            way.pop_back();
    }
    return std::nullopt;
}

Decoys decoysAlong(const Network& network, std::span<const Cell> solution)
{
    LargeVector<Code> isOnIt(network.vertexCount());
    const std::vector<Vertex> vertices = network.verticesAlong(solution);
    for (const Vertex vertex : vertices)
        isOnIt[vertex] = Code{1};

    Decoys decoys;
    std::int64_t sinceLast = 0;
    for (const Vertex vertex : vertices) {
        decoys.longestGap = std::max(decoys.longestGap, sinceLast);
        network.forEachUnmarkedNeighbor(vertex, isOnIt, [&](Vertex first) {
            bool isDeep = false;
            network.forEachUnmarkedNeighbor(first, isOnIt, [&](Vertex second) {
                network.forEachUnmarkedNeighbor(second, isOnIt,
                                                [&](Vertex third) { isDeep = isDeep || third != first; });
            });
            decoys.count += static_cast<int>(isDeep);
            sinceLast = isDeep ? 0 : sinceLast;
        });
        ++sinceLast;
    }
    return decoys;
}

std::string toText(Difficulty difficulty)
{
    return difficulty == Difficulty::Easy ? "easy" : difficulty == Difficulty::Medium ? "medium" : "hard";
}

std::optional<Difficulty> difficultyNamed(std::string_view name)
{
    for (const Difficulty difficulty : allDifficulties) {
        if (toText(difficulty) == name)
            return difficulty;
    }
    return std::nullopt;
}

// Fitted to mazes from 5 x 5 to 300 x 300, and from 5 to 56 rings. The backtracker starts in the middle of a
// round maze, at its goal, so that the way there is often the last that the walker tries.
UsualEffort::UsualEffort(std::int64_t rooms, const TilingKind& kind)
    : low(std::max(0.385 * std::pow(rooms, 0.907), 2 * std::sqrt(rooms) - 1)),
      high(isRound(kind) ? 1.8 * static_cast<double>(rooms) : 0.8 * std::pow(rooms, 0.99))
{
}

std::optional<Challenge> challengeOf(DesignView design, Progress progress)
{
    const Network network(design, progress);
    const Route route = routeOf(design);
    const Solution solution = solve(network, route, *solvers().front(), progress);
    if (solution.path.empty())
        return std::nullopt;
    return Challenge{GreedyWalker(network, route).effort(progress).value_or(0), solution.length().value(),
                     decoysAlong(network, solution.path).count};
}

Challenge leastOfHardRoundMaze(std::int64_t rooms)
{
    // From 2 to 130 rings, the median solution of plain backtracker mazes is at most about 0.82 times the
    // rooms to the power 7/8. Square roots are exact on every system, as std::pow is not.
    const auto count = static_cast<double>(rooms);
    const std::int64_t moves = std::llround(0.83 * count / std::sqrt(std::sqrt(std::sqrt(count))));
    // A medium maze has an effort of up to 1.26 times its rooms. Few plain ones have a decoy to twelve moves.
    return {.effort = rooms * 13 / 10, .moves = moves, .decoys = moves / 11};
}

bool isRound(const TilingKind& kind)
{
    return &kind == &round_tiling::entry;
}

Difficulty difficultyOf(const Challenge& challenge, std::int64_t rooms, const TilingKind& kind)
{
    const UsualEffort usual(rooms, kind);
    const auto effort = static_cast<double>(challenge.effort);
    const bool isHard =
        isRound(kind) ? challenge.isAtLeast(leastOfHardRoundMaze(rooms)) : effort > usual.high;
    return effort < usual.low ? Difficulty::Easy : isHard ? Difficulty::Hard : Difficulty::Medium;
}

} // namespace mazewright
