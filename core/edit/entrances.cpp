#include "core/edit/entrances.h"

#include "core/solve/route.h"

#include <algorithm>
#include <tuple>

namespace mazewright {
namespace {

std::vector<Cell> endsOf(const Markers& markers)
{
    std::vector<Cell> ends = markers.goals;
    if (markers.start)
        ends.push_back(*markers.start);
    return ends;
}

/// Whether one could walk in straight from outside the picture.
bool facesOutside(const Maze& maze, Point door, Point outwards)
{
    const Box extent = maze.tiling().extent();
    for (Point place = door + outwards * 0.5; distanceBetween(extent.clamped(place), place) < hair;
         place = place + outwards * 0.5) {
        if (maze.isRoom(maze.tiling().roomAt(place)))
            return false;
    }
    return true;
}

std::optional<Side> bestDoorOf(const Maze& maze, Cell room)
{
    const Tiling& tiling = maze.tiling();
    const auto merit = [&](Side side) {
        const Point door = tiling.curveAt(room, side).middle();
        const Point outwards =
            (door - tiling.centreOf(room)) * (1 / distanceBetween(door, tiling.centreOf(room)));
        // In a corner of a square maze the two sides tie, and a page is read from the top down.
        return std::tuple(tiling.suitsEntrance(room, side), facesOutside(maze, door, outwards),
                          dot(outwards, door - tiling.extent().middle()) + std::abs(outwards.y) * 0.01);
    };
    std::optional<Side> best;
    for (const Side side : sidesOfRoom(maze, room)) {
        if (!maze.isInner(tiling.wallAt(room, side)) && (!best || merit(side) > merit(*best)))
            best = side;
    }
    return best;
}

void closeDoorsOf(Maze& maze, Cell room)
{
    for (const Side side : openingsOf(maze, room))
        maze.setOpen(maze.tiling().wallAt(room, side), false);
}

/// Returns whether it has a door now.
bool openDoorOf(Maze& maze, Cell room)
{
    if (const auto side = openingsOf(maze, room).empty() ? bestDoorOf(maze, room) : std::nullopt)
        maze.setOpen(maze.tiling().wallAt(room, *side), true);
    return !openingsOf(maze, room).empty();
}

} // namespace

bool hasEntrances(const Maze& maze)
{
    return std::ranges::any_of(endsOf(maze.markers()),
                               [&maze](Cell room) { return !openingsOf(maze, room).empty(); });
}

int openEntrances(Maze& maze)
{
    int without = 0;
    for (const Cell room : endsOf(maze.markers()))
        without += static_cast<int>(!openDoorOf(maze, room));
    return without;
}

void closeEntrances(Maze& maze)
{
    for (const Cell room : endsOf(maze.markers()))
        closeDoorsOf(maze, room);
}

void moveMarkers(Maze& maze, Markers markers)
{
    const bool follow = hasEntrances(maze);
    std::vector<Cell> before = endsOf(maze.markers());
    maze.setMarkers(std::move(markers));
    if (!follow)
        return;
    std::vector<Cell> after = endsOf(maze.markers());
    std::ranges::sort(before);
    std::ranges::sort(after);
    for (const Cell room : before) {
        if (!std::ranges::binary_search(after, room))
            closeDoorsOf(maze, room);
    }
    for (const Cell room : after) {
        if (!std::ranges::binary_search(before, room))
            openDoorOf(maze, room);
    }
}

} // namespace mazewright
