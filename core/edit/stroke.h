#pragma once

#include "core/model/tiling.h"

// What a pointer touches. Reading a gesture is kept apart from making the edit.

namespace mazewright {

/// Nothing if the pointer is well off the board.
std::optional<Edge> nearestWall(Point point, const Tiling& tiling);

/// Every wall that a straight stroke touches, in order. It touches nothing near a corner, or in the middle of
/// a room. So a stroke along a line leaves the walls that meet it alone, and one through rooms takes only
/// those it crosses.
std::vector<Edge> wallsAlong(Point from, Point to, const Tiling& tiling);

/// `to`, moved onto the nearest of the grid's straight lines through `from`.
Point straightened(Point from, Point to, const Tiling& tiling);

} // namespace mazewright
