// Bending a grid to an outline leaves a few rooms too cramped to walk through. So the grid is bent, looked
// over and mended, several times. A cramped room that the maze can spare is given up, and its neighbours
// take its space: that is how the point of a star becomes one long room. One that cannot be spared, such as
// a room in the stalk of a flower, gets a wider outline instead, and the rooms are chosen anew. A wall that
// is still too short to be a passage after that is locked shut.

#include "core/picture/smooth_shape.h"

#include "core/picture/shape_rooms.h"
#include "core/tiling/smooth_tiling.h"

#include <algorithm>
#include <limits>

namespace mazewright {
namespace smooth_shape {
namespace {

Sides innerSidesOf(Cell room, const Maze& plain)
{
    return sidesOfRoom(plain, room).where([&](Side side) {
        return plain.isRoom(plain.tiling().across(room, side));
    });
}

/// Whether another wall crosses it, so that what lies on either hand is not what should.
bool isCrossed(Cell room, Side side, const Tiling& tiling)
{
    const Curve wall = tiling.curveAt(room, side);
    const Cell other = tiling.across(room, side);
    return std::ranges::any_of(std::array{0.2, 0.35, 0.5, 0.65, 0.8}, [&](double share) {
        constexpr double nudge = 0.0001;
        const Point point = wall.pointAt(share);
        const Point along = wall.pointAt(share + nudge) - wall.pointAt(share - nudge);
        const Point inwards{-along.y, along.x};
        const Cell beyond = tiling.roomAt(point - inwards);
        return tiling.roomAt(point + inwards) != room || (tiling.contains(beyond) && beyond != other);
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
    const auto isTangled = [&](Side side) { return isCrossed(room, side, tiling); };
    if (!outer.empty() && (tiling.roomAt(centre) != room || !tiling.sidesOf(room).where(isTangled).empty()))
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

void widen(Cell room, const Maze& plain, const Tiling& bent, Silhouette& shape, int earlierTries)
{
    // At first a little narrower than other corridors, so that a stalk stays slim. A knot that this does not
    // loosen is swallowed by ever wider bars.
    const double radius = 0.42 + 0.12 * std::max(0, earlierTries - 1);
    const Sides inner = innerSidesOf(room, plain);
    for (const Side side : inner) {
        for (const Side other : inner)
            shape.addBar({bent.curveAt(room, side).middle(), bent.curveAt(room, other).middle()}, radius);
    }
}

/// Those with least of the shape come first.
std::vector<Cell> crampedRooms(const Maze& plain, const Tiling& bent, const Silhouette& shape)
{
    const double narrowest = narrowestPassageOf(bent.kind());
    std::vector<Cell> cramped;
    for (const Cell room : plain.bounds()) {
        if (const Sides inner = innerSidesOf(room, plain);
            !inner.empty() && widthOf(room, inner, bent) < narrowest)
            cramped.push_back(room);
    }
    std::ranges::stable_sort(cramped, {},
                             [&](Cell room) { return shape.shareRound(plain.tiling().centreOf(room)); });
    return cramped;
}

/// Returns whether any could be spared.
bool giveUpRooms(const std::vector<Cell>& cramped, Maze& plain, const Tiling& bent)
{
    const auto isLost = [&](Cell cell) { return bent.contains(cell) && plain.isSolid(cell); };
    for (const Cell room : cramped) {
        // Giving up one room may be enough for those round it, so they wait for the next look.
        if (std::ranges::none_of(Rect::at(room).grown(1), isLost) && canSpare(room, plain))
            plain.setSolid(room, true);
    }
    return std::ranges::any_of(cramped, isLost);
}

struct Fit {
    std::shared_ptr<const Tiling> bent;
    std::vector<Cell> cramped;
};

/// Bends the grid, and gives up cramped rooms until only those are left that cannot be spared.
Fit fitRooms(Maze& plain, const Silhouette& shape, Progress progress)
{
    // Trouble that outlasts this many is not for want of space, and more would eat into the shape.
    constexpr int mostLooks = 5;
    const std::vector<Ring> rings = shape.rings();
    for (int look = 1;; ++look) {
        progress.checkCancelled();
        Fit fit{makeSmoothTiling(plain, rings)};
        fit.cramped = crampedRooms(plain, *fit.bent, shape);
        if (look == mostLooks || !giveUpRooms(fit.cramped, plain, *fit.bent))
            return fit;
    }
}

void lockNarrowWalls(Maze& maze)
{
    const double narrowest = narrowestPassageOf(maze.tiling().kind());
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        if (maze.isInner(wall) && maze.tiling().curveOf(wall).length() < narrowest)
            maze.setLocked(wall, true);
    });
}

/// The room furthest left or right in one of several lines of text, of those that suit an entrance.
std::optional<Cell> endOfLine(const Maze& maze, int line, int lines, Direction end)
{
    const Tiling& tiling = maze.tiling();
    const auto reachOf = [&](Cell room) {
        return tiling.centreOf(room).x * (end == Direction::East ? 1 : -1);
    };
    std::optional<Cell> furthest;
    for (const Cell room : maze.bounds()) {
        const Sides doors = sidesOfRoom(maze, room).where([&](Side side) {
            return !maze.isRoom(tiling.across(room, side)) && tiling.suitsEntrance(room, side);
        });
        const bool isInLine =
            static_cast<int>(lines * tiling.centreOf(room).y / tiling.extent().high.y) == line;
        if (!doors.empty() && isInLine && (!furthest || reachOf(room) > reachOf(*furthest)))
            furthest = room;
    }
    return furthest;
}

/// The way passes every second line from right to left.
void placeEndsOfLines(Maze& maze, int lines)
{
    const auto start = endOfLine(maze, 0, lines, Direction::West);
    const auto goal = endOfLine(maze, lines - 1, lines, lines % 2 == 0 ? Direction::West : Direction::East);
    if (start && goal)
        maze.setMarkers({.start = start, .goals = {*goal}});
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

Maze smoothMaze(Raster<std::uint8_t> greys, const TilingKind& kind, Size size, std::optional<int> linesOfText,
                Progress progress)
{
    using namespace smooth_shape;
    // Of a thousand tangles of random bars, all but a few settle in this many.
    constexpr int mostTries = 8;
    checkSmoothGrid(kind, size);
    Maze plain = blankMaze(kind, size);
    Silhouette shape(std::move(greys), plain.tiling().extent());
    if (linesOfText)
        joinLettersOf(shape, plain.tiling().extent(), *linesOfText);

    std::shared_ptr<const Tiling> bent;
    std::size_t fewestCramped = std::numeric_limits<std::size_t>::max();
    for (int tries = 0; tries < mostTries && fewestCramped > 0; ++tries) {
        progress.report(tries, mostTries);
        chooseRooms(plain, shape);
        const Fit fit = fitRooms(plain, shape, progress);
        if (fit.cramped.size() < fewestCramped) {
            fewestCramped = fit.cramped.size();
            bent = fit.bent;
        }
        for (const Cell room : fit.cramped)
            widen(room, plain, *fit.bent, shape, tries);
    }
    // Each turn takes rooms away, or is the last.
    for (;;) {
        progress.checkCancelled();
        Maze maze(bent);
        lockNarrowWalls(maze);
        keepLargestPart(maze);
        if (countRooms(maze) == bent->roomCount()) {
            if (linesOfText && *linesOfText > 1)
                placeEndsOfLines(maze, *linesOfText);
            return maze;
        }
        bent = makeSmoothTiling(maze, {bent->outlineRings().begin(), bent->outlineRings().end()});
    }
}

int countCuts(const Tiling& smooth)
{
    // Twice a wall's usual weight, from which on the eye sees it.
    constexpr double mostStraying = 0.2;
    const auto isOnOutline = [&smooth](Point point) {
        for (const Ring& ring : smooth.outlineRings()) {
            for (std::size_t at = 0; at < ring.size(); ++at) {
                if (Curve{ring[at], ring[(at + 1) % ring.size()]}.distanceTo(point) <= mostStraying)
                    return true;
            }
        }
        return false;
    };
    int cuts = 0;
    for (const Cell room : smooth.bounds()) {
        for (const Side side : smooth.contains(room) ? smooth.sidesOf(room) : Sides())
            cuts += static_cast<int>(!smooth.contains(smooth.across(room, side)) &&
                                     !isOnOutline(smooth.curveAt(room, side).middle()));
    }
    return cuts;
}

} // namespace mazewright
