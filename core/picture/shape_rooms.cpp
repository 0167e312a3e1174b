#include "core/picture/shape_rooms.h"

#include "core/edit/letters.h"
#include "core/edit/shape.h"
#include "core/model/disjoint_sets.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>

namespace mazewright {
namespace shape_rooms {
namespace {

struct Parts {
    explicit Parts(const Maze& maze) : lattice(maze.size()), sets(lattice.count()), sizes(lattice.count())
    {
        forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
            if (maze.isInner(wall) && !maze.isLocked(wall))
                sets.join(lattice.index(wall.first()), lattice.index(wall.second()));
        });
        for (const Cell cell : maze.bounds())
            sizes[of(cell)] += static_cast<int>(maze.isRoom(cell));
    }

    Index of(Cell cell) { return sets.find(lattice.index(cell)); }

    Lattice lattice;
    DisjointSets sets;
    std::vector<int> sizes;
};

/// A slit thinner than a room may pass between two. One of them makes way, so that the outline can get in.
void openSlits(Maze& maze, const Silhouette& shape)
{
    const Tiling& tiling = maze.tiling();
    forEachWallWithin(tiling, maze.bounds(), [&](Edge wall) {
        const Curve way{tiling.centreOf(wall.first()), tiling.centreOf(wall.second())};
        if (maze.isInner(wall) && !shape.covers(way))
            maze.setSolid(
                shape.shareRound(way.from) < shape.shareRound(way.to) ? wall.first() : wall.second(), true);
    });
}

/// Whether the shape runs through that solid cell, between rooms that it alone can join.
bool carriesStroke(Cell cell, const Maze& maze, const Silhouette& shape)
{
    const Tiling& tiling = maze.tiling();
    const Sides all = tiling.sidesOf(cell);
    const Sides rooms = all.where([&](Side side) { return maze.isRoom(tiling.across(cell, side)); });
    const Sides joinedToNext = rooms.where([&](Side side) {
        const Side next((side.number + 1U) % all.size());
        return rooms.contains(next) &&
               (!tiling.isSquare() || maze.isRoom(tiling.across(tiling.across(cell, side), next)));
    });
    if (rooms.size() < joinedToNext.size() + 2)
        return false;
    // From its middle, or from near one of its corners, all those rooms must be in sight within the shape.
    return std::ranges::any_of(Rect::at({}).grown(1), [&](Cell offset) {
        const Point via = tiling.centreOf(cell) + Point{0.4 * offset.col, 0.4 * offset.row};
        return rooms
            .where([&](Side side) {
                return !shape.covers(Curve{via, tiling.centreOf(tiling.across(cell, side))});
            })
            .empty();
    });
}

/// A slanting stroke about a room wide can miss the middles of cells, and would be cut through there.
void mendStrokes(Maze& maze, const Silhouette& shape)
{
    std::vector<Cell> gaps;
    std::ranges::copy_if(maze.bounds(), std::back_inserter(gaps),
                         [&](Cell cell) { return maze.isSolid(cell) && carriesStroke(cell, maze, shape); });
    std::ranges::stable_sort(gaps, {},
                             [&](Cell cell) { return -shape.shareRound(maze.tiling().centreOf(cell)); });
    for (const Cell cell : gaps) {
        // One cell may have been enough.
        if (carriesStroke(cell, maze, shape))
            maze.setSolid(cell, false);
    }
}

void dropCrumbs(Maze& maze)
{
    // Fewer rooms have no choice of ways, and are not worth a bar.
    constexpr int leastRooms = 4;
    Parts parts(maze);
    const int least = std::min(leastRooms, std::ranges::max(parts.sizes));
    for (const Cell cell : maze.bounds()) {
        if (parts.sizes[parts.of(cell)] < least)
            maze.setSolid(cell, true);
    }
}

/// The cheapest way to a cell from any room.
struct Approach {
    double cost = std::numeric_limits<double>::max();
    Cell before;
    Cell source;
};

Grid<Approach> approachesFromRooms(const Maze& maze, const Silhouette& shape)
{
    // A bar follows a thread of the shape, unless that is several times as long as a leap.
    constexpr double costOfLeaving = 6;
    const Tiling& tiling = maze.tiling();
    Grid<Approach> approaches(maze.size());
    std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>, std::greater<>>
        pending;
    for (const Cell room : maze.bounds()) {
        if (maze.isRoom(room)) {
            approaches[room] = {0, room, room};
            pending.emplace(0, room);
        }
    }
    while (!pending.empty()) {
        const auto [cost, cell] = pending.top();
        pending.pop();
        for (const Side side : tiling.sidesOf(cell)) {
            // A cell costs the same from every side, so the first way to it is the cheapest.
            const Cell next = tiling.across(cell, side);
            if (!tiling.contains(next) || approaches[next].cost < std::numeric_limits<double>::max())
                continue;
            const double light = 1 - shape.shareRound(tiling.centreOf(next));
            approaches[next] = {cost + 1 + costOfLeaving * light * light, cell, approaches[cell].source};
            pending.emplace(approaches[next].cost, next);
        }
    }
    return approaches;
}

/// Kruskal's algorithm, over the walls at which the approaches from two parts meet.
void joinParts(Maze& maze, const Silhouette& shape)
{
    Parts parts(maze);
    const Grid<Approach> approaches = approachesFromRooms(maze, shape);
    const auto partBehind = [&](Cell cell) { return parts.of(approaches[cell].source); };
    std::vector<std::tuple<double, Cell, Cell>> meetings;
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        if (partBehind(wall.first()) != partBehind(wall.second()))
            meetings.emplace_back(approaches[wall.first()].cost + approaches[wall.second()].cost,
                                  wall.first(), wall.second());
    });
    std::ranges::sort(meetings);
    for (const auto& [cost, first, second] : meetings) {
        if (!parts.sets.join(partBehind(first), partBehind(second)))
            continue;
        for (Cell cell : {first, second}) {
            for (; maze.isSolid(cell); cell = approaches[cell].before)
                maze.setSolid(cell, false);
        }
    }
}

/// From door to door, since the doors of a zigzag of hexagons, or of a stair of squares, are in line.
std::vector<Curve> barsThrough(Cell room, const Maze& maze, const Maze& apart)
{
    const Tiling& tiling = maze.tiling();
    const Sides doors =
        tiling.sidesOf(room).where([&](Side side) { return maze.isRoom(tiling.across(room, side)); });
    std::vector<Curve> bars;
    for (const Side side : doors) {
        const Point door = tiling.curveAt(room, side).middle();
        for (const Side other : doors) {
            if (other.number > side.number)
                bars.push_back({door, tiling.curveAt(room, other).middle()});
        }
        if (const Cell bank = tiling.across(room, side); apart.isRoom(bank))
            bars.push_back({door, tiling.centreOf(bank)});
    }
    return bars;
}

/// Where a bar follows a thread of the shape, the thread keeps its own outline.
void drawJoiningBars(const Maze& maze, const Maze& apart, Silhouette& shape)
{
    constexpr double halfARoom = 0.5;
    // Shorter bars only cut a hexagon's corner, or lead into the bank.
    constexpr double acrossARoom = 0.7;
    const auto isThread = [before = shape](const Curve& bar) {
        return bar.length() > acrossARoom && before.covers(bar);
    };
    for (const Cell room : maze.bounds()) {
        if (!maze.isRoom(room) || apart.isRoom(room))
            continue;
        const std::vector<Curve> bars = barsThrough(room, maze, apart);
        if (std::ranges::any_of(bars, std::cref(isThread)))
            continue;
        for (const Curve& bar : bars)
            shape.addBar(bar, halfARoom);
    }
}

void keepCoveredRooms(Maze& maze, const Silhouette& shape)
{
    giveShape(maze, [&](Cell room) {
        const Point centre = maze.tiling().centreOf(room);
        return shape.covers(centre) && shape.shareRound(centre) > 0.5;
    });
    openSlits(maze, shape);
    mendStrokes(maze, shape);
}

} // namespace
} // namespace shape_rooms

// On squares whatever the maze's grid, since bars of hexagons would run uphill and down.
void joinLettersOf(Silhouette& shape, Box extent, int lines)
{
    using namespace shape_rooms;
    Maze word(static_cast<int>(std::ceil(extent.high.y)), static_cast<int>(std::ceil(extent.high.x)));
    keepCoveredRooms(word, shape);
    const Maze apart = word;
    joinLetters(word, lines);
    drawJoiningBars(word, apart, shape);
}

void chooseRooms(Maze& maze, Silhouette& shape)
{
    using namespace shape_rooms;
    keepCoveredRooms(maze, shape);
    dropCrumbs(maze);
    const Maze apart = maze;
    joinParts(maze, shape);
    drawJoiningBars(maze, apart, shape);
}

void keepLargestPart(Maze& maze)
{
    shape_rooms::Parts parts(maze);
    const auto largest = static_cast<Index>(std::ranges::max_element(parts.sizes) - parts.sizes.begin());
    for (const Cell cell : maze.bounds()) {
        if (parts.of(cell) != largest)
            maze.setSolid(cell, true);
    }
}

} // namespace mazewright
