#pragma once

#include "core/model/design.h"

namespace mazewright {

/// The edges of the standing walls, were they `thickness` thick and all of a piece: closed polygons that do
/// not cross, for a cutter. Arcs are in short, straight steps.
std::vector<std::vector<Point>> wallOutlines(const AnyMaze& maze, double thickness, bool isRounded);

} // namespace mazewright
