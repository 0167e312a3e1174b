#include "core/generate/site.h"

namespace mazewright::aldous_broder {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "current = a first room, marked visited",   "while some room is unvisited:",
    "  next = any neighbour, visited or not",   "  if next is unvisited:",
    "    open the wall to it, mark it visited", "  current = next",
};

constexpr StepKind carveStep{"carve", "{room} is unvisited: open the wall from {from}", {1, 2, 3, 4, 5}};
constexpr StepKind walkStep{"walk", "{room} has been visited: just walk on", {1, 2, 3, 5}};

void carve(Site& site)
{
    while (const std::optional<Cell> start = site.startIsland(site.middle(), ignoreJoined)) {
        Cell current = *start;
        site.islandStarted(current);

        while (site.maze.countUnvisited() > 0 && !site.isIslandDone(current)) {
            // Preferring unvisited neighbours would be faster, and would bias the maze.
            const Cell next = current.toward(site.wander(current));
            const bool isNew = !site.maze.isVisited(next);
            if (isNew) {
                site.connect(current, next);
                site.visit(next, ignoreJoined);
            }
            current = next;
            site.endStep(isNew ? carveStep : walkStep, current);
        }
    }
}

} // namespace

extern const Generator entry{{"aldous-broder",
                              "Aldous-Broder",
                              "No bias at all, like Wilson's, but very slow to finish.",
                              WorkingSet::None,
                              pseudocode,
                              {0}},
                             carve,
                             Ground::Any,
                             Pace::RandomWalk};

} // namespace mazewright::aldous_broder
