#pragma once

#include <mazewright/maze.h>

#include <functional>

namespace mazewright {

/// A maze with all its walls, in which the cells that `isRoom` refuses are solid. The start and the goal are
/// the first and last rooms of the largest island. Throws Error if there is no room at all.
Maze shapedMaze(Size size, const std::function<bool(Cell)>& isRoom);

} // namespace mazewright
