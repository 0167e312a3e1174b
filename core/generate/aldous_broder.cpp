#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

namespace mazewright::aldous_broder {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "current = a first room, marked visited",   "while some room is unvisited:",
    "  next = any neighbour, visited or not",   "  if next is unvisited:",
    "    open the wall to it, mark it visited", "  current = next",
};

constexpr StepKind carveStep{"carve", "{room} is unvisited: open the wall from {from}", {1, 2, 3, 4, 5}};
constexpr StepKind walkStep{"walk", "{room} has been visited: just walk on", {1, 2, 3, 5}, {3}};

template <class Context>
void carve(Context& context)
{
    while (const std::optional<Cell> start = context.startIsland(context.middle(), ignoreJoined)) {
        Cell current = *start;
        context.islandStarted(current);

        while (context.maze.countUnvisited() > 0 && !context.isIslandDone(current)) {
            // Preferring unvisited neighbours would be faster, and would bias the maze.
            const Cell next = context.across(current, context.wander(current));
            const bool isNew = !context.maze.isVisited(next);
            if (isNew) {
                context.connect(current, next);
                context.visit(next, ignoreJoined);
            }
            current = next;
            context.endStep(isNew ? carveStep : walkStep, current);
        }
    }
}

} // namespace

const Generator entry{{"aldous-broder",
                       "Aldous-Broder",
                       "No bias at all, like Wilson's, but very slow to finish.",
                       WorkingSet::None,
                       pseudocode,
                       {0},
                       {1, 3}},
                      {carve<SquareContext>, carve<TiledContext>},
                      Shapes::Any,
                      Pace::RandomWalk};

} // namespace mazewright::aldous_broder
