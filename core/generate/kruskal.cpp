#include "core/generate/generator_context.h"
#include "core/model/design.h"

namespace mazewright::kruskal {
namespace {

constexpr std::array<std::string_view, 6> pseudocode{
    "put each room in a set of its own",     "shuffle the walls",
    "for each wall, until one set is left:", "  if its rooms are in different sets:",
    "    open it, and merge the two sets",   "  else leave it standing",
};

constexpr StepKind carveStep{
    "carve", "{from} and {room} are in different sets: open the wall and merge them", {2, 3, 4}};
constexpr StepKind skipStep{
    "skip", "{from} and {room} are in the same set: opening the wall would make a loop", {2, 3, 5}};

/// A set for each room, or for each group of rooms that are connected already. Returns how many there are.
std::int64_t makeSets(GeneratorContext& context, DisjointSets& sets)
{
    const Lattice& lattice = latticeOf(context.maze);
    std::int64_t count = 0;
    for (const Cell room : context.maze.bounds()) {
        if (context.maze.isVisited(room))
            continue;
        context.visitUnseen(room, [&](Cell other) { sets.join(lattice.index(room), lattice.index(other)); });
        context.record.push(room);
        ++count;
    }
    return count;
}

void carve(GeneratorContext& context)
{
    const Lattice& lattice = latticeOf(context.maze);
    DisjointSets sets(lattice.count());
    std::int64_t setCount = makeSets(context, sets);

    // Twice the index of the room above or to the left, plus one for a south wall: a third the size of a
    // Wall.
    LargeVector<Index> walls;
    walls.reserve(2 * static_cast<std::size_t>(context.maze.size().area()));
    forEachWallWithin(context.maze.bounds(), [&](Wall wall) {
        if (context.canCarve(wall.first(), wall.side()))
            walls.push_back(2 * lattice.index(wall.first()) + static_cast<Index>(wall.isHorizontal()));
    });
    context.random.shuffle(walls);
    context.begin();

    for (auto wall = walls.begin(); wall != walls.end() && setCount > 1; ++wall) {
        // The walls come in random order, so without looking ahead every one would wait for main memory.
        constexpr std::ptrdiff_t lookAhead = 32;
        if (walls.end() - wall > lookAhead) {
            for (const std::ptrdiff_t ahead : {lookAhead, lookAhead / 2}) {
                sets.expect(wall[ahead] / 2, ahead < lookAhead);
                sets.expect(wall[ahead] / 2 + (wall[ahead] % 2 == 1 ? lattice.stride() : 1),
                            ahead < lookAhead);
            }
            prefetch(&BoardAccess::codes(context.maze)[wall[lookAhead] / 2]);
        }
        const Cell from = lattice.cell(*wall / 2);
        const Direction side = *wall % 2 == 1 ? Direction::South : Direction::East;
        const Cell to = from.toward(side);
        context.record.look(from, Directions(Directions::bit(side)));
        const std::optional<Index> merged = sets.join(lattice.index(from), lattice.index(to));
        if (merged) {
            context.connect(from, to);
            context.show(from);
            context.show(to);
            context.record.remove(lattice.cell(*merged));
            --setCount;
        }
        context.endStep(merged ? carveStep : skipStep, to);
    }
}

} // namespace

const Generator entry{{"kruskal",
                       "Kruskal",
                       "An even texture with many short dead ends.",
                       WorkingSet::Sets,
                       pseudocode,
                       {0, 1}},
                      carve};

} // namespace mazewright::kruskal
