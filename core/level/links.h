#pragma once

#include <mazewright/level.h>

namespace mazewright {

/// Calls `visit(from, to, way)` for each link within `area`: first along the rows, going east, then down the
/// columns, going south.
template <class Visit>
void forEachLink(const Level& level, Rect area, Visit visit)
{
    // `last` is the node that the corridor has run from, if it is unbroken.
    const auto advance = [&](std::optional<Cell>& last, Cell cell, Direction way) {
        const TileRole role = level.role(cell);
        if (role == TileRole::Node && last)
            visit(*last, cell, way);
        if (role != TileRole::Path)
            last = role == TileRole::Node ? std::optional(cell) : std::nullopt;
    };
    for (int row = area.top; row < area.bottom; ++row) {
        std::optional<Cell> last;
        for (int col = area.left; col < area.right; ++col)
            advance(last, {row, col}, Direction::East);
    }
    std::vector<std::optional<Cell>> lastInColumn(static_cast<std::size_t>(level.numCols()));
    for (const Cell cell : area)
        advance(lastInColumn[static_cast<std::size_t>(cell.col)], cell, Direction::South);
}

template <class Visit>
void forEachLink(const Level& level, Visit visit)
{
    forEachLink(level, level.bounds(), visit);
}

/// The first node that way from `cell`, if only paths lie between.
inline std::optional<Cell> nodeToward(const Level& level, Cell cell, Direction way)
{
    cell = cell.toward(way);
    while (level.role(cell) == TileRole::Path)
        cell = cell.toward(way);
    return level.isNode(cell) ? std::optional(cell) : std::nullopt;
}

/// The sides of a tile that have floor behind them.
inline Directions floorSides(const Level& level, Cell cell)
{
    Directions sides;
    for (const Direction side : allDirections) {
        if (level.isFloor(cell.toward(side)))
            sides.insert(side);
    }
    return sides;
}

/// Whether a corridor with these exits runs straight through, and so needs no node.
constexpr bool isStraight(Directions exits)
{
    return exits.size() == 2 && exits[0] == opposite(exits[1]);
}

/// The portals that a grid implies: pairs of dead-end nodes that face each other from opposite borders.
/// Sorted as Board::setMarkers() sorts them.
std::vector<Portal> facingTunnels(const Level& level);

} // namespace mazewright
