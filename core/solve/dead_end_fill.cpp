#include "core/solve/search.h"

#include <deque>

namespace mazewright::dead_end_fill {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "queue = dead ends, but not start or goal", "while the queue is not empty:",
    "  take the oldest, and fill it in",        "  if its neighbour is now a dead end:",
    "    add the neighbour to the queue",       "follow what is left from start to goal",
};

constexpr StepKind fillStep{"fill", "{room} is a dead end: fill it in", {1, 2, 3}, {3}};
constexpr StepKind spreadStep{"fill", "Fill in {room}, which makes its neighbour a dead end", {1, 2, 3, 4}};
constexpr StepKind foundStep{
    "found", "No dead end is left: what remains leads to the goal at {room}", {1, 5}, {1}};
constexpr StepKind stuckStep{
    "stuck", "No dead end is left, and what remains reaches no goal: there is no path", {1, 5}, {1}};

Solution solve(Search& search)
{
    const Network& network = search.network;
    std::vector<bool> filled(network.vertexCount());
    const auto isDeadEnd = [&](Vertex vertex) {
        int ways = 0;
        network.forEachNeighbor(vertex,
                                [&](Vertex neighbor) { ways += static_cast<int>(!filled[neighbor]); });
        return ways == 1 && vertex != search.start && !search.isGoal(vertex);
    };
    std::deque<Vertex> queue;
    const auto add = [&](Vertex vertex) {
        queue.push_back(vertex);
        search.push(vertex);
    };
    for (Vertex vertex = 0; vertex < network.vertexCount(); ++vertex) {
        if (isDeadEnd(vertex))
            add(vertex);
    }
    search.begin();

    while (!queue.empty()) {
        const Vertex current = queue.front();
        queue.pop_front();
        search.dequeue();
        filled[current] = true;
        search.visit(current);
        const std::size_t waiting = queue.size();
        network.forEachNeighbor(current, [&](Vertex neighbor) {
            if (!filled[neighbor] && isDeadEnd(neighbor))
                add(neighbor);
        });
        search.endStep(queue.size() > waiting ? spreadStep : fillStep, current);
    }

    // Loops survive the filling, so more than one way may be left. Filling never removes a shortest one.
    Solution solution = search.shortestPath();
    if (solution.path.empty())
        search.endStep(stuckStep, search.start);
    else
        search.endStep(foundStep, network.vertexAt(solution.path.back()));
    return solution;
}

} // namespace

const Solver entry{{"dead-end-fill",
                    "Dead-end filling",
                    "Fills every dead end, until only the solution and loops are left.",
                    WorkingSet::Queue,
                    pseudocode,
                    {0},
                    {1, 3},
                    Idea::Filling},
                   solve};

} // namespace mazewright::dead_end_fill
