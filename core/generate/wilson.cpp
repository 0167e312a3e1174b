#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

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
constexpr StepKind walkStep{"walk", "Walk from {from} to {room}", {3, 4, 5}, {3, 5}};
constexpr StepKind eraseStep{
    "erase", "The walk comes back to {room}: erase the loop", {3, 4, 5}, {3}, StepRole::Idea};
constexpr StepKind carveStep{"carve", "The walk has reached the maze: open it back to {room}", {3, 6}};

/// Keeping only the side by which each room was last left is what erases the loops.
template <class Context>
void walkToMaze(Context& context, Cell room, Grid<Side>& exits)
{
    context.record.push(room);
    context.endStep(startStep, room);
    while (!context.maze.isVisited(room)) {
        const Side side = context.wander(room);
        exits[room] = side;
        room = context.across(room, side);
        const bool looped =
            context.record.isOn() && !context.maze.isVisited(room) && context.record.extendWalk(room);
        context.endStep(looped ? eraseStep : walkStep, room);
    }
}

template <class Context>
void carve(Context& context)
{
    while (const std::optional<Cell> root = context.startIsland(context.middle(), ignoreJoined))
        context.islandStarted(*root);

    Grid<Side> exits(context.maze.size());
    std::vector<Cell> walk;
    for (const Cell start : context.maze.bounds()) {
        if (context.maze.isVisited(start))
            continue;
        walkToMaze(context, start, exits);
        for (Cell room = start; !context.maze.isVisited(room); room = context.across(room, exits[room]))
            walk.push_back(room);

        // From the maze outwards, so that a room which a locked passage has reached meanwhile makes no loop.
        for (; !walk.empty(); walk.pop_back()) {
            const Cell room = walk.back();
            context.record.pop();
            if (!context.maze.isVisited(room)) {
                context.connect(context.across(room, exits[room]), room);
                context.visit(room, ignoreJoined);
            }
            context.endStep(carveStep, room);
        }
    }
}

} // namespace

const Generator entry{{"wilson",
                       "Wilson",
                       "No bias at all: every maze is as likely as any other.",
                       WorkingSet::Walk,
                       pseudocode,
                       {0},
                       {3, 5},
                       Idea::ErasedLoop},
                      {carve<SquareContext>, carve<TiledContext>},
                      Shapes::Any,
                      Pace::RandomWalk};

} // namespace mazewright::wilson
