// Bending a grid to an outline leaves a few rooms too cramped to walk through. So the grid is bent, looked
// over and mended, several times. A cramped room that the maze can spare is given up, and its neighbours
// take its space: that is how the point of a star becomes one long room. One that cannot be spared, such as
// a room in the stalk of a flower, gets a wider outline instead. A wall that is still too short to be a
// passage after that is locked shut.

#include "core/picture/smooth_shape.h"

#include "core/tiling/smooth_tiling.h"

#include <algorithm>

namespace mazewright {
namespace smooth_shape {
namespace {

Sides innerSidesOf(Cell room, const Maze& plain)
{
    return sidesOfRoom(plain, room).where([&](Side side) {
        return plain.isRoom(plain.tiling().across(room, side));
    });
}

/// The width of the tightest place on the ways into a room and through it.
double widthOf(Cell room, Sides inner, const Tiling& tiling)
{
    const Sides outer(tiling.sidesOf(room).bits() & ~inner.bits());
    const auto spaceAt = [&](Point point) {
        double least = 1;
        for (const Side side : outer)
            least = std::min(least, tiling.curveAt(room, side).distanceTo(point));
        return least;
    };
    const Point centre = tiling.centreOf(room);
    if (!outer.empty() && tiling.roomAt(centre) != room)
        return 0;
    // The middle of a door is nearer the outline than half its width where the two meet at a slant. This
    // passes them down to about 25 degrees.
    constexpr double allowanceForSlant = 3;
    double width = allowanceForSlant * spaceAt(centre);
    for (const Side side : inner) {
        const Curve door = tiling.curveAt(room, side);
        width = std::min({width, door.length(), allowanceForSlant * spaceAt(door.middle())});
        for (const Point post : {door.from, door.to}) {
            // A post on the room's own outer wall has no way round it.
            if (const double space = spaceAt(post); space > hair)
                width = std::min(width, space);
        }
    }
    return width;
}

/// Whether its neighbours make one unbroken arc round it, so that it is on the border and joins nothing.
bool canSpare(Cell room, const Maze& plain)
{
    const Tiling& grid = plain.tiling();
    const Sides inner = innerSidesOf(room, plain);
    const Sides linked = inner.where([&](Side side) {
        const Side next((side.number + 1U) % grid.sidesOf(room).size());
        return inner.contains(next) &&
               (!grid.isSquare() || plain.isRoom(grid.across(grid.across(room, side), next)));
    });
    return inner.size() == linked.size() + 1;
}

void widen(Cell room, const Maze& plain, const Tiling& bent, Silhouette& shape)
{
    // Half of a corridor that is a little narrower than the others, so that a stalk stays slim.
    constexpr double radius = 0.42;
    const Sides inner = innerSidesOf(room, plain);
    for (const Side side : inner) {
        for (const Side other : inner)
            shape.addBar({bent.curveAt(room, side).middle(), bent.curveAt(room, other).middle()}, radius);
    }
}

/// Returns whether there was anything to mend.
bool mendCrampedRooms(Maze& plain, const Tiling& bent, Silhouette& shape)
{
    const double narrowest = narrowestPassageOf(bent.kind());
    std::vector<std::pair<double, Cell>> cramped;
    for (const Cell room : plain.bounds()) {
        if (const Sides inner = innerSidesOf(room, plain);
            !inner.empty() && widthOf(room, inner, bent) < narrowest)
            cramped.emplace_back(shape.shareRound(plain.tiling().centreOf(room)), room);
    }
    std::ranges::sort(cramped);
    const auto hasLostNeighbour = [&](Cell room) {
        const auto isLost = [&](Cell cell) { return bent.contains(cell) && plain.isSolid(cell); };
        return std::ranges::any_of(Rect::at(room).grown(1), isLost);
    };
    // Giving up one room may be enough for those round it, so they wait for the next look.
    for (const auto& [share, room] : cramped) {
        if (!hasLostNeighbour(room) && canSpare(room, plain))
            plain.setSolid(room, true);
    }
    for (const auto& [share, room] : cramped) {
        if (!hasLostNeighbour(room))
            widen(room, plain, bent, shape);
    }
    return !cramped.empty();
}

void lockNarrowWalls(Maze& maze)
{
    const double narrowest = narrowestPassageOf(maze.tiling().kind());
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        if (maze.isInner(wall) && maze.tiling().curveOf(wall).length() < narrowest)
            maze.setLocked(wall, true);
    });
}

} // namespace
} // namespace smooth_shape

Size pixelsForSmoothMaze(const TilingKind& kind, Size size)
{
    checkSmoothGrid(kind, size);
    // Eight to a room place the outline to a fiftieth of one. A small maze is printed large, and gets more.
    constexpr double leastPerRoom = 8;
    constexpr double leastAcross = 600;
    const Point span = makeTiling(kind, size)->extent().high;
    const double scale = std::max(leastPerRoom, leastAcross / std::max(span.x, span.y));
    return {static_cast<int>(std::ceil(span.y * scale)), static_cast<int>(std::ceil(span.x * scale))};
}

Maze smoothMaze(Raster<std::uint8_t> greys, const TilingKind& kind, Size size, ShapeParts parts,
                Progress progress)
{
    using namespace smooth_shape;
    // Silhouettes and words settle in about half as many.
    constexpr int mostLooks = 12;
    checkSmoothGrid(kind, size);
    Maze plain = blankMaze(kind, size);
    Silhouette shape(std::move(greys), plain.tiling().extent());
    chooseRooms(plain, shape, parts);

    std::shared_ptr<const Tiling> bent = makeSmoothTiling(plain, shape.rings());
    for (int look = 0; look < mostLooks && mendCrampedRooms(plain, *bent, shape); ++look) {
        progress.report(look, mostLooks);
        bent = makeSmoothTiling(plain, shape.rings());
    }
    // Each turn takes rooms away, or is the last.
    for (;;) {
        progress.checkCancelled();
        Maze maze(bent);
        lockNarrowWalls(maze);
        keepLargestPart(maze);
        if (countRooms(maze) == bent->roomCount())
            return maze;
        bent = makeSmoothTiling(maze, shape.rings());
    }
}

} // namespace mazewright
