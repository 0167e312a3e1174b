#include "core/generate/site.h"

namespace mazewright::backtracker {
namespace {

constexpr std::array<std::string_view, 10> pseudocode{
    "stack = empty",
    "current = (0, 0), marked visited",
    "while some room is unvisited:",
    "  if current has unvisited neighbours:",
    "    chosen = one of them, at random",
    "    push current on the stack",
    "    open the wall from current to chosen",
    "    current = chosen, marked visited",
    "  else if the stack is not empty:",
    "    current = pop the stack",
};

constexpr StepKind carveStep{
    "carve", "Choose {room} out of {choices}: push {from} and open the wall", {2, 3, 4, 5, 6, 7}};
constexpr StepKind backtrackStep{"backtrack", "No unvisited neighbours at {from}: pop {room}", {2, 3, 8, 9}};

void carve(Site& site)
{
    std::vector<Cell> stack;
    const auto push = [&](Cell room) {
        stack.push_back(room);
        site.record.push(room);
    };

    while (const std::optional<Cell> start = site.startIsland({0, 0}, push)) {
        Cell current = *start;
        site.islandStarted(current);

        while (site.maze.countUnvisited() > 0) {
            const Neighbors neighbors = site.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                const Cell chosen = site.choose(neighbors);
                push(current);
                site.connect(current, chosen);
                current = chosen;
                site.visit(current, push);
                site.endStep(carveStep, current);
            } else if (!stack.empty()) {
                current = stack.back();
                stack.pop_back();
                site.record.pop();
                site.endStep(backtrackStep, current);
            } else {
                break; // The unvisited rooms are on another island.
            }
        }
    }
}

} // namespace

extern const Generator entry{{"backtracker",
                              "Depth-first backtracker",
                              "Long, winding corridors and few dead ends.",
                              WorkingSet::Stack,
                              pseudocode,
                              {0, 1}},
                             carve};

} // namespace mazewright::backtracker
