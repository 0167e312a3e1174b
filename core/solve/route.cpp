#include "core/solve/route.h"

#include <set>

namespace mazewright {
namespace {

enum class Corner : std::uint8_t { First, Last };

std::optional<Cell> cornerCell(DesignView design, Corner corner)
{
    const Rect bounds = boardOf(design).bounds();
    for (const Cell fromCorner : bounds) {
        const Cell cell = corner == Corner::Last ? bounds.bottomRight() - fromCorner : fromCorner;
        if (isWalkable(design, cell))
            return cell;
    }
    return std::nullopt;
}

/// The cell in the usual corner. Where the other end is there already, the one in the opposite corner.
std::optional<Cell> assumedEnd(DesignView design, Corner usual, std::span<const Cell> otherEnds)
{
    const std::optional<Cell> cell = cornerCell(design, usual);
    const bool isTaken = cell && std::ranges::count(otherEnds, *cell) > 0;
    return isTaken ? cornerCell(design, usual == Corner::First ? Corner::Last : Corner::First) : cell;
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

Sides openingsOf(const Maze& maze, Cell room)
{
    const auto isDoor = [&](Side side) {
        const Edge wall = maze.tiling().wallAt(room, side);
        return maze.isOpen(wall) && !maze.isInner(wall);
    };
    return sidesOfRoom(maze, room).where(isDoor);
}

std::vector<Cell> roomsWithOpenings(const Maze& maze)
{
    std::vector<Cell> rooms;
    for (const Cell room : maze.bounds()) {
        if (!openingsOf(maze, room).empty())
            rooms.push_back(room);
    }
    return rooms;
}

std::optional<Markers> markersAtGaps(const Maze& maze)
{
    const Markers usual = maze.tiling().usualEnds();
    if (maze.markers().start != usual.start || maze.markers().goals != usual.goals)
        return std::nullopt;
    std::vector<Cell> gaps;
    for (int row = 0; row < maze.numRows(); ++row) {
        // Of the rows between the first and the last, only the two ends are at the border.
        const int last = maze.tiling().lengthOfRow(row) - 1;
        const int stride = row == 0 || row == maze.numRows() - 1 ? 1 : std::max(last, 1);
        for (Cell room{row, 0}; room.col <= last; room.col += stride) {
            if (!openingsOf(maze, room).empty())
                gaps.push_back(room);
        }
    }
    if (gaps.size() != 2)
        return std::nullopt;
    if (gaps.back() == usual.start || gaps.front() == usual.goals.front())
        std::swap(gaps.front(), gaps.back());
    Markers markers = maze.markers();
    markers.start = gaps.front();
    markers.goals = {gaps.back()};
    return markers == maze.markers() ? std::nullopt : std::optional(markers);
}

Markers markersInEffect(DesignView design)
{
    const Markers& own = boardOf(design).markers();
    return isMaze(design) ? markersAtGaps(asMaze(design)).value_or(own) : own;
}

Route routeOf(DesignView design)
{
    const Markers markers = markersInEffect(design);
    Route route{markers.start, markers.goals};

    if (!route.start && route.goals.empty()) {
        const std::vector<Cell> doors = match(
            design, [](const Maze& maze) { return roomsWithOpenings(maze); },
            [](const Level& level) { return endsAtGaps(level); });
        if (doors.size() >= 2)
            return {doors.front(), {doors.begin() + 1, doors.end()}};
    }

    route.assumed = !route.start || route.goals.empty();
    if (!route.start)
        route.start = assumedEnd(design, Corner::First, route.goals);
    if (route.start && route.goals.empty()) {
        if (const auto goal = assumedEnd(design, Corner::Last, {&*route.start, 1}))
            route.goals = {*goal};
    }
    return route;
}

} // namespace mazewright
