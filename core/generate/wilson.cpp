#include "core/generate/site.h"

namespace mazewright::wilson {
namespace {

constexpr std::array<std::string_view, 7> pseudocode{
    "put one room in the maze",
    "for each room not yet in the maze:",
    "  start a walk there",
    "  until the walk reaches the maze:",
    "    step to a random neighbour",
    "    if it is on the walk, erase the loop",
    "  open the walk, and add it to the maze",
};

constexpr StepKind startStep{"start", "Start a new walk at {room}", {1, 2}};
constexpr StepKind walkStep{"walk", "Walk from {from} to {room}", {3, 4}};
constexpr StepKind eraseStep{"erase", "The walk comes back to {room}: erase the loop", {3, 4, 5}};
constexpr StepKind carveStep{"carve", "The walk has reached the maze: open it back to {room}", {6}};

/// Keeping only the side by which each room was last left is what erases the loops.
void walkToMaze(Site& site, Cell room, Grid<Direction>& exits)
{
    site.record.push(room);
    site.endStep(startStep, room);
    while (!site.maze.isVisited(room)) {
        const Direction side = site.wander(room);
        exits[room] = side;
        room = room.toward(side);
        const bool looped = site.record.isOn() && !site.maze.isVisited(room) && site.record.extendWalk(room);
        site.endStep(looped ? eraseStep : walkStep, room);
    }
}

void carve(Site& site)
{
    while (const std::optional<Cell> root = site.startIsland(site.middle(), ignoreJoined))
        site.islandStarted(*root);

    Grid<Direction> exits(site.maze.size());
    std::vector<Cell> walk;
    for (const Cell start : site.maze.bounds()) {
        if (site.maze.isVisited(start))
            continue;
        walkToMaze(site, start, exits);
        for (Cell room = start; !site.maze.isVisited(room); room = room.toward(exits[room]))
            walk.push_back(room);

        // From the maze outwards, so that a room which a locked passage has reached meanwhile makes no loop.
        for (; !walk.empty(); walk.pop_back()) {
            const Cell room = walk.back();
            site.record.pop();
            if (!site.maze.isVisited(room)) {
                site.connect(room.toward(exits[room]), room);
                site.visit(room, ignoreJoined);
            }
            site.endStep(carveStep, room);
        }
    }
}

} // namespace

extern const Generator entry{{"wilson",
                              "Wilson",
                              "No bias at all: every maze is as likely as any other.",
                              WorkingSet::Walk,
                              pseudocode,
                              {0}},
                             carve,
                             Ground::Any,
                             Pace::RandomWalk};

} // namespace mazewright::wilson
