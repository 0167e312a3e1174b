#include "core/generate/square_context.h"
#include "core/generate/tiled_context.h"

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

// The names are those of the classroom assignment that this follows.
constexpr std::array<LineNote, pseudocode.size()> lineNotes{{
    {"stack = []", Stage::Whole, "The stack starts empty"},
    {"currentRoom = self.rooms[0][0]\ncurrentRoom.visited = True", Stage::Whole,
     "Start at {room}, and mark it visited"},
    {"while self.countUnvisited() > 0:", Stage::Begun, "True, with {unvisited} unvisited: go round the loop",
     "No room is unvisited, so the loop ends"},
    {"  near = self.getUnvisitedNeighbors(currentRoom)\n  if len(near) > 0:", Stage::Looked,
     "True: from {from} one can go to {neighbours}",
     "False: {from} has no unvisited neighbour, so it is a dead end"},
    {"    chosen = random.choice(near)", Stage::Chosen, "Choose {room} out of {choices}"},
    {"    stack.append(currentRoom)", Stage::Pushed, "Push {from}, to come back to later"},
    {"    self.connectRooms(currentRoom, chosen)", Stage::Opened, "Open the wall between {from} and {room}"},
    {"    currentRoom = chosen\n    currentRoom.visited = True", Stage::Whole,
     "Move to {room}, and mark it visited"},
    {"  elif len(stack) > 0:", Stage::Looked, "True: the stack holds {listed}"},
    {"    currentRoom = stack.pop()", Stage::Whole,
     "Pop {room}, the newest room on the stack, and go back there"},
}};

constexpr StepKind carveStep{"carve",
                             "Choose {room} out of {choices}: push {from} and open the wall",
                             {2, 3, 4, 5, 6, 7},
                             {},
                             StepRole::Choice};
constexpr StepKind backtrackStep{
    "backtrack", "No unvisited neighbours at {from}: pop {room}", {2, 3, 8, 9}, {3}, StepRole::Backtrack};

constexpr StepKind crossStep{"cross", "A bridge leads on from {from}: push it, and go across to {room}", {}};

/// Going on from `room` would leave the far side of a bridge for last, and nearly always a dead end.
template <class Context, class Push>
Cell crossBridges(Context& context, Cell room, const Push& push)
{
    const std::optional<Cell> beyond = context.beyondBridges(room);
    if (!beyond)
        return room;
    push(room);
    context.endStep(crossStep, *beyond);
    return *beyond;
}

// The compiler would otherwise spend its allowance for inlining on the folder's other files, and this loop
// would take a quarter longer.
template <class Context>
[[gnu::flatten]] void carve(Context& context)
{
    // Memory that is reserved and never reached costs nothing, and growing would copy the stack.
    LargeVector<Cell> stack;
    stack.reserve(static_cast<std::size_t>(context.maze.countUnvisited()));
    const auto push = [&](Cell room) {
        stack.push_back(room);
        context.record.push(room);
    };

    const bool isWoven = !context.maze.markers().bridges.empty();

    while (const std::optional<Cell> start = context.startIsland({0, 0}, push)) {
        Cell current = *start;
        context.islandStarted(current);

        while (context.maze.countUnvisited() > 0) {
            const auto neighbors = context.unvisitedNeighbors(current);
            if (!neighbors.empty()) {
                const Cell chosen = context.choose(neighbors);
                push(current);
                context.connect(current, chosen);
                current = chosen;
                context.visit(current, push);
                context.endStep(carveStep, current);
                if (isWoven) [[unlikely]]
                    current = crossBridges(context, current, push);
            } else if (!stack.empty()) {
                current = stack.back();
                stack.pop_back();
                context.record.pop();
                context.endStep(backtrackStep, current);
            } else {
                break; // The unvisited rooms are on another island.
            }
        }
    }
}

} // namespace

const Generator entry{{"backtracker",
                       "Depth-first backtracker",
                       "Long, winding corridors and few dead ends.",
                       WorkingSet::Stack,
                       pseudocode,
                       {0, 1},
                       {2, 3, 8},
                       Idea::None,
                       lineNotes},
                      {carve<SquareContext>, carve<TiledContext>}};

} // namespace mazewright::backtracker
