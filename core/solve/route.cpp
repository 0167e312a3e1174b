#include "core/solve/route.h"

namespace mazewright {
namespace {

std::optional<Cell> cornerCell(const Design& design, bool last)
{
    const Rect bounds = boardOf(design).bounds();
    for (const Cell fromCorner : bounds) {
        const Cell cell = last ? bounds.bottomRight() - fromCorner : fromCorner;
        if (isWalkable(design, cell))
            return cell;
    }
    return std::nullopt;
}

} // namespace

std::vector<Cell> doorRooms(const Maze& maze)
{
    std::vector<Cell> rooms;
    for (const Cell room : maze.bounds()) {
        const auto isDoor = [&](Direction side) {
            return maze.isSolid(room.toward(side)) && maze.isOpen({room, side});
        };
        if (!maze.isSolid(room) && std::ranges::any_of(allDirections, isDoor))
            rooms.push_back(room);
    }
    return rooms;
}

Route routeOf(const Design& design)
{
    const Markers& markers = boardOf(design).markers();
    Route route{markers.start, markers.goals};

    const auto* maze = std::get_if<Maze>(&design);
    if (maze != nullptr && !route.start && route.goals.empty()) {
        if (const std::vector<Cell> doors = doorRooms(*maze); doors.size() >= 2)
            return {doors.front(), {doors.begin() + 1, doors.end()}};
    }

    route.assumed = !route.start || route.goals.empty();
    if (!route.start)
        route.start = cornerCell(design, false);
    if (route.goals.empty()) {
        if (const auto goal = cornerCell(design, true))
            route.goals = {*goal};
    }
    return route;
}

} // namespace mazewright
