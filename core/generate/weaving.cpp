#include "core/generate/weaving.h"

#include "core/model/bridges.h"
#include "core/model/disjoint_sets.h"
#include "core/model/random.h"

#include <cmath>

// Bridges are placed before any carving, so that no generator needs to know of them: to a generator each is
// two passages that are open already. Rooms are tried in a random order, and a bridge is refused where its
// passages would close a loop, as the fourth of these would:
//
//     a - B - b
//     |       |
//     B       B
//     |       |
//     c - B - d

namespace mazewright {
namespace {

/// With free walls all round it, what passes over a bridge can always be joined to what passes under.
bool isInOpenGround(const Maze& maze, Cell room, Rect area)
{
    const Rect block = Rect::at(room).grown(1);
    bool isFree = block.intersected(area) == block;
    if (isFree)
        forEachWallWithin(block,
                          [&](Wall wall) { isFree = isFree && maze.isInner(wall) && !maze.isLocked(wall); });
    return isFree;
}

/// Joins the rooms on opposite sides, unless that would close a loop. Returns whether it did.
bool joinAcross(Cell room, const Lattice& lattice, DisjointSets& sets)
{
    const auto setAt = [&](Direction side) { return sets.find(lattice.index(room.toward(side))); };
    const Index north = setAt(Direction::North);
    const Index south = setAt(Direction::South);
    const Index east = setAt(Direction::East);
    const Index west = setAt(Direction::West);
    if (north == south || east == west || std::minmax(north, south) == std::minmax(east, west))
        return false;
    sets.join(north, south);
    sets.join(east, west);
    return true;
}

} // namespace

void checkBridges(const Maze& maze, const GenerateOptions& options)
{
    if (options.bridges <= 0)
        return;
    requireSquare(maze.tiling(), "a bridge");
    if (options.mirror.any())
        throw Error("bridges are scattered at random, so they cannot be mirrored; turn the mirror off");
    if (maze.tiling().roomCount() > mostRoomsForBridges)
        throw Error(concat("bridges can be generated in mazes of up to ", mostRoomsForBridges, " rooms"));
}

std::vector<Bridge> lastingBridges(const Maze& maze, Rect area)
{
    std::vector<Bridge> bridges = maze.markers().bridges;
    std::erase_if(bridges, [&](Bridge bridge) {
        return area.grown(-1).contains(bridge.room) &&
               std::ranges::none_of(allDirections,
                                    [&](Direction side) { return maze.isLocked({bridge.room, side}); });
    });
    return bridges;
}

double shareOfLooseBridges(const Maze& maze)
{
    const std::size_t all = maze.markers().bridges.size();
    if (lastingBridges(maze, maze.bounds()).size() == all)
        return 0;
    const double percent =
        std::round(100.0 * static_cast<double>(all) / static_cast<double>(countRooms(maze)));
    return std::min(percent / 100, mostBridges);
}

std::int64_t bridgesWanted(const Maze& maze, double share, Rect area)
{
    const auto rooms = std::ranges::count_if(area, [&maze](Cell cell) { return maze.isRoom(cell); });
    return std::llround(share * static_cast<double>(rooms));
}

void scatterBridges(Maze& maze, const GenerateOptions& options, Rect area, Progress progress)
{
    if (options.bridges <= 0)
        return;
    std::vector<Bridge> bridges = maze.markers().bridges;

    closeFreeWalls(maze, area);
    const Lattice lattice = latticeOf(maze);
    DisjointSets sets(lattice.count());
    forEachLink(maze, [&](Cell a, Cell b) { sets.join(lattice.index(a), lattice.index(b)); });

    std::vector<Cell> rooms;
    std::ranges::copy_if(area, std::back_inserter(rooms), [&](Cell room) {
        return isInOpenGround(maze, room, area) && !isBridge(maze, room) && !whyNoBridgeAt(maze, room);
    });
    // Other numbers than the generator's own, which come from the seed itself.
    Random random(Random(options.seed).next());
    random.shuffle(rooms);

    std::int64_t wanted =
        bridgesWanted(maze, options.bridges, area) -
        std::ranges::count_if(bridges, [area](Bridge kept) { return area.contains(kept.room); });
    for (const Cell room : rooms) {
        progress.checkCancelled();
        // Only a new bridge beside it can have opened one of its walls.
        const bool isBesideOne =
            std::ranges::any_of(allDirections, [&](Direction side) { return maze.isOpen({room, side}); });
        if (wanted <= 0 || isBesideOne || !joinAcross(room, lattice, sets))
            continue;
        --wanted;
        bridges.push_back({room, random.coin() ? Over::NorthSouth : Over::EastWest});
        for (const Direction side : allDirections)
            maze.setOpen({room, side}, true);
    }
    setMarker(maze, &Markers::bridges, std::move(bridges));
}

} // namespace mazewright
