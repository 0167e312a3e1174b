#pragma once

#include <mazewright/geometry.h>

#include <vector>

namespace mazewright {

/// Every square cell of a straight line, both ends included, each sharing a side with the one before.
std::vector<Cell> cellsAlong(Cell from, Cell to);

} // namespace mazewright
