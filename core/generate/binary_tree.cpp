#include "core/generate/site.h"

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
constexpr StepKind cornerStep{"skip", "{room} has nothing to its north or west", {0, 1, 2}};

void carve(Site& site)
{
    constexpr unsigned northAndWest = Directions::bit(Direction::North) | Directions::bit(Direction::West);
    site.begin();
    for (const Cell room : site.maze.bounds()) {
        const Neighbors candidates{room, Directions(site.neighbors(room).sides.bits() & northAndWest)};
        if (!candidates.empty())
            site.connect(room, site.choose(candidates));
        site.show(room);
        site.endStep(candidates.empty() ? cornerStep : carveStep, room);
    }
}

} // namespace

extern const Generator entry{{"binary-tree",
                              "Binary tree",
                              "A strong diagonal grain, with corridors along the top and left.",
                              WorkingSet::None,
                              pseudocode,
                              {}},
                             carve,
                             Ground::PlainRectangle};

} // namespace mazewright::binary_tree
