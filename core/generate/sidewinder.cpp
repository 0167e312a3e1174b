#include "core/generate/square_context.h"

namespace mazewright::sidewinder {
namespace {

constexpr std::array<std::string_view, 7> pseudocode{
    "for each room, row by row:",
    "  add it to the run",
    "  if in the top row, or the coin says so,",
    "      and there is a room to the east:",
    "    open the wall to the east",
    "  else open a random room of the run",
    "      to the north, and end the run",
};

constexpr StepKind eastStep{"carve", "The run goes on: open {from} to the east", {0, 1, 2, 3, 4}};
constexpr StepKind northStep{
    "carve", "The run ends: open one of its rooms, {from}, to the north", {0, 1, 2, 3, 5, 6}, {2}};
constexpr StepKind topStep{"skip", "The top row is one run, with nothing to its north", {0, 1, 2, 3}, {2}};

void carve(SquareContext& context)
{
    context.begin();
    int runStart = 0;
    for (const Cell room : context.maze.bounds()) {
        context.show(room);
        context.record.push(room);
        if (context.canCarve(room, Direction::East) && (room.row == 0 || context.random.coin())) {
            context.record.look(room, Directions(Directions::bit(Direction::East)));
            context.connect(room, room.toward(Direction::East));
            context.endStep(eastStep, room.toward(Direction::East));
            continue;
        }
        if (room.row > 0) {
            const Cell chosen{room.row, context.random.between(runStart, room.col)};
            context.record.look(chosen, Directions(Directions::bit(Direction::North)));
            context.connect(chosen, chosen.toward(Direction::North));
        }
        runStart = context.maze.bounds().after(room).col;
        context.record.clear();
        context.endStep(room.row > 0 ? northStep : topStep, room);
    }
}

} // namespace

const Generator entry{{"sidewinder",
                       "Sidewinder",
                       "One corridor along the top, and no dead end on the way north.",
                       WorkingSet::Run,
                       pseudocode,
                       {},
                       {2}},
                      carve,
                      Shapes::PlainRectangle};

} // namespace mazewright::sidewinder
