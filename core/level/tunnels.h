#pragma once

#include <mazewright/level.h>

namespace mazewright {

/// The portals that a grid implies: pairs of dead-end nodes that face each other from opposite borders.
/// Sorted as Board::setMarkers() sorts them.
std::vector<Portal> facingTunnels(const Level& level);

} // namespace mazewright
