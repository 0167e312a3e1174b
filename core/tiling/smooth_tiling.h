#pragma once

#include "core/model/tiling.h"

// A square or hexagonal grid, cut to a shape and bent so that its border is the shape's true outline. Rooms
// keep their addresses and neighbours; the cells outside the shape are not on the grid.
namespace mazewright {

struct SmoothLimits {
    /// Rows times columns: 300 x 300, whose rooms on A4 are under a millimetre wide.
    static constexpr int cells = 90'000;
    /// Rows, or columns: enough for some fifty letters at the usual height.
    static constexpr int side = 1000;
    /// Of all rings together. A letter has some 150 points, and a silhouette a few hundred. So many still fit
    /// on one line of a file.
    static constexpr std::size_t points = 60'000;
    static constexpr int length = 100'000;
    /// Points are whole hundredths of a room, so that a file holds them exactly.
    static constexpr double stepsPerRoom = 100;
};

bool canBeSmooth(const TilingKind& kind);
/// Throws Error unless a smooth maze can have that grid and size.
void checkSmoothGrid(const TilingKind& kind, Size size);

/// The smooth grid with the rooms of `plain`. The same rooms and rings always give the same walls. Throws
/// Error past the limits, for a ring that is none or leaves the grid, or if there is no room.
std::shared_ptr<const Tiling> makeSmoothTiling(const Maze& plain, std::vector<Ring> rings);

/// The least length of a wall that may be opened: 0.6 of one on the plain grid. The usual walls leave half of
/// such a gap clear.
double narrowestPassageOf(const TilingKind& kind);

} // namespace mazewright
