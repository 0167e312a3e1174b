#include "core/generate/square_context.h"

namespace mazewright::binary_tree {
namespace {

constexpr std::array<std::string_view, 4> pseudocode{
    "for each room, row by row:",
    "  look north and west",
    "  if there are rooms there:",
    "    open the wall to one, at random",
};

constexpr StepKind carveStep{
    "carve", "Open {room} to the north or the west; choices: {choices}", {0, 1, 2, 3}};
constexpr StepKind cornerStep{"skip", "{room} has nothing to its north or west", {0, 1, 2}, {2}};

void carve(SquareContext& context)
{
    constexpr unsigned northAndWest = Directions::bit(Direction::North) | Directions::bit(Direction::West);
    context.begin();
    for (const Cell room : context.maze.bounds()) {
        const Neighbors candidates{room, Directions(context.neighbors(room).sides.bits() & northAndWest)};
        if (!candidates.empty())
            context.connect(room, context.choose(candidates));
        context.show(room);
        context.endStep(candidates.empty() ? cornerStep : carveStep, room);
    }
}

} // namespace

const Generator entry{{"binary-tree",
                       "Binary tree",
                       "A strong diagonal grain, with corridors along the top and left.",
                       WorkingSet::None,
                       pseudocode,
                       {},
                       {2}},
                      carve,
                      Shapes::PlainRectangle};

} // namespace mazewright::binary_tree
