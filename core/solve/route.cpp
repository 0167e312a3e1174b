#include "core/solve/route.h"

#include <set>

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

/// The first tile of each stretch of floor in a level's border. Nothing unless most of the border is wall.
std::vector<Cell> borderGaps(const Level& level)
{
    const Rect inside = level.bounds().grown(-1);
    const auto isGap = [&](Cell cell) { return level.isFloor(cell) && !inside.contains(cell); };
    std::set<Cell> gaps;
    int open = 0;
    forEachOuterSide(level.bounds(), [&](Cell cell, Direction) {
        open += static_cast<int>(isGap(cell));
        if (isGap(cell) && !isGap(cell.toward(Direction::North)) && !isGap(cell.toward(Direction::West)))
            gaps.insert(cell);
    });
    return inside.empty() || open > level.numRows() + level.numCols() ? std::vector<Cell>()
                                                                      : std::vector(gaps.begin(), gaps.end());
}

/// Of two gaps, the start is the one nearer the top left. A game that has no start in its files has no ends.
std::vector<Cell> endsAtGaps(const Level& level)
{
    std::vector<Cell> gaps = level.dialect().start ? borderGaps(level) : std::vector<Cell>();
    std::ranges::stable_sort(gaps, {}, [](Cell cell) { return cell.row + cell.col; });
    return gaps.size() == 2 ? gaps : std::vector<Cell>();
}

} // namespace

std::vector<Cell> doorRooms(const AnyMaze& maze)
{
    std::vector<Cell> rooms;
    for (const Cell room : maze.bounds()) {
        const auto isDoor = [&](Side side) {
            const Edge wall = maze.tiling().wallAt(room, side);
            return maze.isOpen(wall) && !maze.isInner(wall);
        };
        if (!maze.isSolid(room) && !maze.tiling().sidesOf(room).where(isDoor).empty())
            rooms.push_back(room);
    }
    return rooms;
}

Route routeOf(const Design& design)
{
    const Markers& markers = boardOf(design).markers();
    Route route{markers.start, markers.goals};

    if (!route.start && route.goals.empty()) {
        const std::vector<Cell> doors = match(
            design, [](const AnyMaze& maze) { return doorRooms(maze); },
            [](const Level& level) { return endsAtGaps(level); });
        if (doors.size() >= 2)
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
