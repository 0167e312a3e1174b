#include "core/solve/search.h"

#include <utility>

namespace mazewright::wall_follower {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "stand on the start, left hand on a wall", "while this is not a goal:",
    "  take the first way of: left, ahead,",   "      right, back",
    "  if that is the very first move again:", "    stop, since it is circling",
};

constexpr StepKind followStep{
    "follow", "Keep the left hand on the wall: go from {from} to {room}", {1, 2, 3, 4}, {4}};
constexpr StepKind foundStep{"found", "{room} is a goal", {1}, {1}};
constexpr StepKind circlingStep{
    "circling",
    "Back at {room}, about to do it all again: it is circling, and will never reach a goal",
    {1, 4, 5}};
constexpr StepKind stuckStep{"stuck", "There is no way out of {room}", {1, 2, 3}};

/// Neighbours come in clockwise order, so the way after the one back is the leftmost. A portal is one more
/// way.
Vertex leftmostWay(const Network& network, Vertex vertex, Vertex cameFrom)
{
    std::optional<Vertex> first;
    std::optional<Vertex> next;
    bool isPastWayBack = false;
    network.forEachNeighbor(vertex, [&](Vertex neighbor) {
        first = first.value_or(neighbor);
        if (std::exchange(isPastWayBack, neighbor == cameFrom))
            next = neighbor;
    });
    return next.value_or(first.value_or(vertex));
}

Solution solve(Search& search)
{
    // The way so far, without the dead ends and loops that it has come back out of.
    std::vector<Vertex> path;
    std::vector<bool> isOnPath(search.network.vertexCount());
    const auto arriveAt = [&](Vertex vertex) {
        for (; isOnPath[vertex] && path.back() != vertex; path.pop_back()) {
            isOnPath[path.back()] = false;
            search.pop();
        }
        if (!isOnPath[vertex]) {
            path.push_back(vertex);
            isOnPath[vertex] = true;
            search.push(vertex);
        }
        search.visit(vertex);
    };
    arriveAt(search.start);
    search.begin();

    const Vertex firstMove = leftmostWay(search.network, search.start, search.start);
    Vertex previous = search.start;
    for (Vertex current = search.start; !search.isGoal(current);) {
        const Vertex next = leftmostWay(search.network, current, previous);
        if (next == current || (current == search.start && next == firstMove && previous != current)) {
            search.endStep(next == current ? stuckStep : circlingStep, current);
            return {next == current ? Outcome::NoPath : Outcome::Circling};
        }
        previous = std::exchange(current, next);
        arriveAt(current);
        search.endStep(followStep, current);
    }
    search.endStep(foundStep, path.back());
    return search.solvedBy(path);
}

} // namespace

const Solver entry{{"wall-follower",
                    "Wall follower",
                    "Needs no map, but can circle for ever where there are loops.",
                    WorkingSet::Walk,
                    pseudocode,
                    {0},
                    {1, 4},
                    Idea::Hand},
                   solve};

} // namespace mazewright::wall_follower
