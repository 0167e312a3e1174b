#pragma once

#include "core/model/design.h"
#include "core/model/random.h"

#include <functional>

namespace mazewright {

/// Whether a locked passage leads out of the start.
bool hasLockedRoute(const Maze& maze);

/// The rooms that locked passages lead to from the start, nearest first. For one corridor that is its own
/// order.
std::vector<Cell> lockedRoute(const Maze& maze);

/// The beginnings of decoys, spread along the route: each a room of it, and three free rooms in a row. No two
/// share a free room.
std::vector<std::vector<Cell>> planDecoys(const std::vector<Cell>& route, const Tiling& tiling,
                                          const std::function<Sides(Cell)>& freeSidesOf, Random& random);

} // namespace mazewright
