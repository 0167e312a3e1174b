#pragma once

#include <mazewright/geometry.h>

#include <vector>

// What a pointer touches. Reading a gesture is kept apart from making the edit.
namespace mazewright {

/// A position on the board, where each cell is one unit square.
struct Point {
    double x = 0;
    double y = 0;
};

Cell cellAt(Point point);

/// Nothing if the pointer is well off the board.
std::optional<Wall> nearestWall(Point point, Size size);

/// The wall that a stroke through `point` touches: nothing near a post, or in the middle of a room. So a
/// stroke along a line leaves the walls that meet it alone, and one through rooms takes only those it
/// crosses.
std::optional<Wall> touchedWall(Point point, Size size);

/// Every wall that a straight stroke touches, in order.
std::vector<Wall> wallsAlong(Point from, Point to, Size size);

/// Every cell of a straight stroke, both ends included, each sharing a side with the one before.
std::vector<Cell> cellsAlong(Cell from, Cell to);

/// `to`, moved onto the row or column through `from`, whichever is nearer.
Point straightened(Point from, Point to);

} // namespace mazewright
