#pragma once

#include "core/model/design.h"

namespace mazewright {

/// The share of the rooms, or of the floor, that lies in the largest part that hangs together.
double shareInOnePiece(const Maze& maze);
double shareInOnePiece(const Level& level);

} // namespace mazewright
