#pragma once

#include "core/model/design.h"

#include <span>

// A bridge is a marker on a room whose four walls are open. Whatever follows the passages of a maze must go
// straight on there: through a Network, or through forEachLink().
namespace mazewright {

/// "north-south" or "east-west"
std::string toText(Over over);
Over crosswise(Over over);

/// `bridges` are sorted, as a board's are.
std::optional<Bridge> bridgeAt(std::span<const Bridge> bridges, Cell room);
/// Those in the rows of `area`.
std::span<const Bridge> bridgesInRows(std::span<const Bridge> bridges, Rect area);
/// Whether a step between two rooms goes under a bridge on the first.
bool passesUnder(std::span<const Bridge> bridges, Cell room, Cell neighbor);

inline bool hasBridges(DesignView design)
{
    return !boardOf(design).markers().bridges.empty();
}

inline bool isBridge(const Board& board, Cell room)
{
    return !board.markers().bridges.empty() && bridgeAt(board.markers().bridges, room);
}

inline bool touchesBridge(const Maze& maze, Edge wall)
{
    return isBridge(maze, wall.first()) || isBridge(maze, wall.second());
}

/// Whether a generator may open or close it.
inline bool isFreeWall(const Maze& maze, Edge wall)
{
    return maze.isInner(wall) && !maze.isLocked(wall) && !touchesBridge(maze, wall);
}

inline void closeFreeWalls(Maze& maze, Rect area)
{
    forEachWallWithin(area, [&maze](Wall wall) {
        if (isFreeWall(maze, wall))
            maze.setOpen(wall, false);
    });
}

/// Whether a start, a goal or a portal can stand there.
inline bool takesMarker(DesignView design, Cell cell)
{
    return isWalkable(design, cell) && !isBridge(boardOf(design), cell);
}

/// Why that room cannot be a bridge, if it cannot. Takes any cell.
std::optional<std::string> whyNoBridgeAt(const Maze& maze, Cell room);

/// From none to north-south over, to east-west over, and to none again. Opens the room's walls for a new
/// bridge. Where one is taken away the way under is walled up, so that no loop appears. Throws Error.
void cycleBridge(Maze& maze, Cell room);

/// Those in the rows of `area` that an edit has walled up, put a marker on or left at the edge become plain
/// rooms.
void dropBrokenBridges(Maze& maze, Rect area);

/// Calls `visit(a, b)` for the links of each bridge: two for the way over, and one for the way under.
template <class Visit>
void forEachBridgeLink(const Maze& maze, const Visit& visit)
{
    for (const Bridge& bridge : maze.markers().bridges) {
        const Direction along = bridge.over == Over::NorthSouth ? Direction::South : Direction::East;
        const Direction below = bridge.over == Over::NorthSouth ? Direction::East : Direction::South;
        visit(bridge.room.toward(opposite(along)), bridge.room);
        visit(bridge.room, bridge.room.toward(along));
        visit(bridge.room.toward(opposite(below)), bridge.room.toward(below));
    }
}

/// Calls `visit(a, b)` for each pair of rooms that a passage, a bridge or a portal links.
template <class Visit>
void forEachLink(const Maze& maze, const Visit& visit)
{
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        if (maze.isPassage(wall) && !touchesBridge(maze, wall))
            visit(wall.first(), wall.second());
    });
    forEachBridgeLink(maze, visit);
    for (const Portal& portal : maze.markers().portals) {
        if (maze.isRoom(portal.a) && maze.isRoom(portal.b))
            visit(portal.a, portal.b);
    }
}

} // namespace mazewright
