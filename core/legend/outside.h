#pragma once

#include "core/model/design.h"

// What lies round a level that is no rectangle.

namespace mazewright {

/// Makes void of the floor that reaches the edge and is walled off from all that the level holds. That is
/// any other symbol that can be walked on; a level without one stays as it is.
void voidOutside(Level& level);

/// The first floor tile that touches the edge or the void.
std::optional<Cell> firstLeak(const Level& level);

} // namespace mazewright
