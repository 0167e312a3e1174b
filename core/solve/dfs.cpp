#include "core/solve/search.h"

namespace mazewright::dfs {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "current = the start, marked seen",
    "while current is not a goal:",
    "  if current has an unseen neighbour:",
    "    push current on the stack",
    "    current = the neighbour, marked seen",
    "  else if the stack is not empty:",
    "    current = pop the stack",
    "  else there is no path",
};

constexpr std::array<LineNote, pseudocode.size()> lineNotes{{
    {"stack, current = [], start\nseen = {start}", Stage::Whole, "Start at {room}, and mark it seen"},
    {"while current != goal:", Stage::Begun, "True: {from} is no goal",
     "False: {room} is a goal, and the stack is the path"},
    {"  near = unseen(current)\n  if near:", Stage::Looked, "True: from {from} one can go to {neighbours}",
     "False: {from} has no unseen neighbour, so it is a dead end"},
    {"    stack.append(current)", Stage::Pushed, "Push {from}, to come back to later"},
    {"    current = near[0]\n    seen.add(current)", Stage::Whole, "Move to {room}, and mark it seen"},
    {"  elif stack:", Stage::Looked, "True: the stack holds {listed}", "False: the stack is empty"},
    {"    current = stack.pop()", Stage::Whole,
     "Pop {room}, the newest room on the stack, and go back there"},
    {"  else: return None", Stage::Whole, "There is no path"},
}};

constexpr StepKind advanceStep{
    "advance", "Push {from} and go on to {room}", {1, 2, 3, 4}, {}, StepRole::Choice};
constexpr StepKind backtrackStep{
    "backtrack", "No unseen neighbours at {from}: pop {room}", {1, 2, 5, 6}, {2}, StepRole::Backtrack};
constexpr StepKind foundStep{"found", "{room} is a goal: the stack is the path", {1}, {1}};
constexpr StepKind stuckStep{"stuck", "The stack is empty: there is no path", {1, 2, 5, 7}, {2, 5}};

Solution solve(Search& search)
{
    std::vector<bool> seen(search.network.vertexCount());
    const auto isUnseen = [&seen](Vertex vertex) { return !seen[vertex]; };
    std::vector<Vertex> stack;
    Vertex current = search.start;
    seen[current] = true;
    search.visit(current);
    search.begin();

    while (!search.isGoal(current)) {
        std::optional<Vertex> next;
        search.network.forEachNeighbor(current, [&](Vertex neighbor) {
            if (isUnseen(neighbor) && (!next || search.turnOf(neighbor) < search.turnOf(*next)))
                next = neighbor;
        });
        search.look(current, isUnseen);
        if (next) {
            stack.push_back(current);
            search.push(current);
            current = *next;
            seen[current] = true;
            search.visit(current);
            search.endStep(advanceStep, current);
        } else if (!stack.empty()) {
            current = stack.back();
            stack.pop_back();
            search.pop();
            search.endStep(backtrackStep, current);
        } else {
            search.endStep(stuckStep, current);
            return {};
        }
    }
    search.endStep(foundStep, current);
    stack.push_back(current);
    return search.solvedBy(stack);
}

} // namespace

const Solver entry{{"dfs",
                    "Depth-first search",
                    "Follows one way to its end. With loops, the path may be long.",
                    WorkingSet::Stack,
                    pseudocode,
                    {0},
                    {1, 2, 5},
                    Idea::None,
                    lineNotes},
                   solve};

} // namespace mazewright::dfs
