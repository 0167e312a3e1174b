#include "core/solve/search.h"

#include <deque>
#include <utility>

namespace mazewright::bfs {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "queue = the start, marked seen",
    "while the queue is not empty:",
    "  current = take the oldest from the queue",
    "  if current is a goal: trace back, stop",
    "  mark its unseen neighbours and queue them",
    "there is no path",
};

constexpr std::array<LineNote, pseudocode.size()> lineNotes{{
    {"queue = deque([start])\nseen = {start}", Stage::Whole, "The queue starts with {room}"},
    {"while queue:", Stage::Begun, "True: the queue holds {listed}", "False: the queue is empty"},
    {"  current = queue.popleft()", Stage::Taken, "Take {room}, the oldest room in the queue"},
    {"  if current == goal: return trace()", Stage::Taken,
     "True: {room} is a goal, so trace the way back to the start", "False: {room} is no goal"},
    {"  for room in unseen(current):\n    seen.add(room)\n    queue.append(room)", Stage::Whole,
     "Add its unseen neighbours to the back of the queue: {neighbours}"},
    {"return None", Stage::Whole, "There is no path"},
}};

constexpr StepKind expandStep{"expand",
                              "Take {room} from the queue and add its unseen neighbours",
                              {1, 2, 3, 4},
                              {3},
                              StepRole::Choice};
constexpr StepKind foundStep{
    "found", "{room} is a goal: trace the way back to the start", {1, 2, 3}, {}, StepRole::Choice};
constexpr StepKind stuckStep{"stuck", "The queue is empty: there is no path", {1, 5}, {1}};

// Neighbours differ by at most one in distance, so the distance modulo 3 is enough to trace back by.
enum class Ring : std::uint8_t { Unseen, First, Second, Third };

Ring outside(Ring ring)
{
    static constexpr std::array next{Ring::Unseen, Ring::Second, Ring::Third, Ring::First};
    return next[static_cast<std::size_t>(ring)];
}

// The compiler would otherwise spend its allowance for inlining on the folder's other files.
[[gnu::flatten]] Solution solve(Search& search)
{
    LargeVector<Ring> rings(search.network.vertexCount());
    std::deque<Vertex> queue;
    std::uint32_t distance = 0; // Of the ring that is being added.
    const auto isUnseen = [&](Vertex vertex) { return rings[vertex] == Ring::Unseen; };
    const auto add = [&](Vertex vertex, Ring ring) {
        rings[vertex] = ring;
        queue.push_back(vertex);
        search.push(vertex);
        search.score(vertex, distance);
    };
    add(search.start, Ring::First);
    search.begin();

    Vertex current = search.start;
    Ring added = Ring::First;
    while (!queue.empty()) {
        current = queue.front();
        queue.pop_front();
        search.dequeue();
        search.visit(current);
        if (search.isGoal(current)) {
            search.endStep(foundStep, current);
            return search.traceBack(current, [&](Vertex vertex, Vertex neighbor) {
                return outside(rings[neighbor]) == rings[vertex];
            });
        }
        search.look(current, isUnseen);
        const Ring next = outside(rings[current]);
        distance += static_cast<std::uint32_t>(std::exchange(added, next) != next);
        search.network.forEachUnmarkedNeighbor(current, rings, [&](Vertex neighbor) { add(neighbor, next); });
        search.endStep(expandStep, current);
    }
    search.endStep(stuckStep, current);
    return {};
}

} // namespace

const Solver entry{{"bfs",
                    "Breadth-first search",
                    "Spreads evenly, and always finds a shortest path.",
                    WorkingSet::Queue,
                    pseudocode,
                    {0},
                    {1, 3},
                    Idea::Distances,
                    lineNotes},
                   solve};

} // namespace mazewright::bfs
