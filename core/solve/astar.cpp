#include "core/solve/search.h"

#include <limits>
#include <numeric>
#include <queue>
#include <utility>

namespace mazewright::astar {
namespace {

constexpr std::array<std::string_view, 7> pseudocode{
    "frontier = the start, at cost 0",
    "while the frontier is not empty:",
    "  current = take the one with the least",
    "      cost + estimate of the rest",
    "  if current is a goal: trace back, stop",
    "  add the neighbours it reaches cheaper",
    "there is no path",
};

constexpr std::array<LineNote, pseudocode.size()> lineNotes{{
    {"frontier, cost = {start}, {start: 0}", Stage::Whole, "The frontier starts with {room}, at cost 0"},
    {"while frontier:", Stage::Begun, "True: the frontier holds {listed}", "False: the frontier is empty"},
    {"  current = min(frontier, key=total)", Stage::Begun,
     "Of the frontier, {room} has the least cost + estimate"},
    {"  frontier.remove(current)", Stage::Taken, "Take {room} from the frontier"},
    {"  if current == goal: return trace()", Stage::Taken,
     "True: {room} is a goal, so trace the way back to the start", "False: {room} is no goal"},
    {"  for room in cheaper(current):\n    cost[room] = cost[current] + 1\n    frontier.add(room)",
     Stage::Whole, "Add the neighbours that it reaches more cheaply than before: {neighbours}"},
    {"return None", Stage::Whole, "There is no path"},
}};

constexpr StepKind expandStep{"expand",
                              "{room} looks best: take it from the frontier and add its neighbours",
                              {1, 2, 3, 4, 5},
                              {4},
                              StepRole::Choice};
constexpr StepKind foundStep{
    "found", "{room} is a goal: trace the way back to the start", {1, 2, 3, 4}, {}, StepRole::Choice};
constexpr StepKind stuckStep{"stuck", "The frontier is empty: there is no path", {1, 6}, {1}};

constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

/// The moves to the nearest goal or portal if there were no walls. It is never too many, which keeps the path
/// a shortest one.
class Estimate {
public:
    explicit Estimate(const Search& search) : tiling_(search.network.tiling())
    {
        for (const Cell goal : search.goals())
            targets_.push_back(Rect::at(goal));
        for (const Portal& portal : search.network.portals())
            targets_.insert(targets_.end(), {Rect::at(portal.a), Rect::at(portal.b)});
        constexpr std::size_t fewTargets = 32;
        if (targets_.size() > fewTargets)
            targets_ = {std::accumulate(targets_.begin(), targets_.end(), Rect{},
                                        [](Rect a, Rect b) { return a.united(b); })};
    }

    std::uint32_t operator()(Cell cell) const
    {
        int least = 2 * Level::maxSide;
        for (const Rect target : targets_)
            least = std::min(least, tiling_.leastMoves(cell, target));
        return static_cast<std::uint32_t>(least);
    }

private:
    const Tiling& tiling_;
    std::vector<Rect> targets_;
};

struct Candidate {
    std::uint32_t total;
    std::uint32_t turn;
    std::uint32_t rest;
    Vertex vertex;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

Solution solve(Search& search)
{
    const Estimate estimate(search);
    LargeVector<std::uint32_t> costs(search.network.vertexCount(), unreached);
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> frontier;
    const auto reach = [&](Vertex vertex, std::uint32_t cost) {
        if (std::exchange(costs[vertex], cost) == unreached)
            search.push(vertex);
        const std::uint32_t rest = estimate(search.network.cellOf(vertex));
        search.score(vertex, cost, rest);
        frontier.push({cost + rest, search.turnOf(vertex), rest, vertex});
    };
    reach(search.start, 0);
    search.begin();

    Vertex current = search.start;
    while (!frontier.empty()) {
        const Candidate best = frontier.top();
        frontier.pop();
        if (best.total - best.rest != costs[best.vertex])
            continue; // It has been reached more cheaply since.
        current = best.vertex;
        search.remove(current);
        search.visit(current);
        if (search.isGoal(current)) {
            search.endStep(foundStep, current);
            return search.traceBack(current, [&costs](Vertex vertex, Vertex neighbor) {
                return costs[neighbor] == costs[vertex] - 1;
            });
        }
        const auto isCheaper = [&](Vertex neighbor) { return costs[current] + 1 < costs[neighbor]; };
        search.look(current, isCheaper);
        search.network.forEachNeighbor(current, [&](Vertex neighbor) {
            if (isCheaper(neighbor))
                reach(neighbor, costs[current] + 1);
        });
        search.endStep(expandStep, current);
    }
    search.endStep(stuckStep, current);
    return {};
}

} // namespace

const Solver entry{{"astar",
                    "A*",
                    "Tries what looks nearest to a goal first, and finds a shortest path.",
                    WorkingSet::Frontier,
                    pseudocode,
                    {0},
                    {1, 4},
                    Idea::Scores,
                    lineNotes},
                   solve};

} // namespace mazewright::astar
