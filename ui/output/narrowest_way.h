#pragma once

#include "core/model/design.h"

namespace mazewright {

/// The width, in rooms and at most 1, of a ball that could roll through every room and door if the walls had
/// no thickness. It may be a little less than the widest such ball.
double narrowestWayOf(const Maze& maze);

} // namespace mazewright
