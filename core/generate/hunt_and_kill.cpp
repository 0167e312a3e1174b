#include "core/generate/site.h"

namespace mazewright::hunt_and_kill {
namespace {

constexpr std::array<std::string_view, 8> pseudocode{
    "current = (0, 0), marked visited",           "while some room is unvisited:",
    "  if current has unvisited neighbours:",     "    open the wall to a random one",
    "    current = that one, marked visited",     "  else hunt, row by row:",
    "    current = first unvisited by a visited", "    open the wall between the two",
};

constexpr StepKind carveStep{
    "carve", "Choose {room} out of {choices} and open the wall from {from}", {1, 2, 3, 4}};
constexpr StepKind huntStep{
    "hunt", "Dead end: the hunt finds {room}, and joins it to a visited neighbour", {1, 2, 5, 6, 7}};

void carve(Site& site)
{
    const Rect rooms = site.maze.bounds();
    // No room before this one can be the prey, so the hunts together scan the maze about once.
    Cell huntFrom;
    const auto noteVisit = [&](Cell room) {
        if (room.row > huntFrom.row + 1)
            return;
        for (const Direction side : site.unvisitedNeighbors(room).sides)
            huntFrom = std::min(huntFrom, room.toward(side));
    };

    while (const std::optional<Cell> start = site.startIsland({0, 0}, noteVisit)) {
        Cell current = *start;
        noteVisit(current);
        site.islandStarted(current);

        while (site.maze.countUnvisited() > 0) {
            const Neighbors neighbors = site.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                current = site.choose(neighbors);
                site.connect(neighbors.centre, current);
            } else {
                while (rooms.contains(huntFrom) &&
                       (site.maze.isVisited(huntFrom) || site.visitedNeighbors(huntFrom).empty()))
                    huntFrom = rooms.after(huntFrom);
                if (!rooms.contains(huntFrom))
                    break; // The unvisited rooms are on another island.
                current = huntFrom;
                site.connect(current, site.choose(site.visitedNeighbors(current)));
            }
            site.visit(current, noteVisit);
            noteVisit(current);
            site.endStep(neighbors.empty() ? huntStep : carveStep, current);
        }
    }
}

} // namespace

extern const Generator entry{{"hunt-and-kill",
                              "Hunt and kill",
                              "Winding like the backtracker's, with a shorter solution.",
                              WorkingSet::None,
                              pseudocode,
                              {0}},
                             carve};

} // namespace mazewright::hunt_and_kill
