#pragma once

#include "core/level/house.h"

namespace mazewright {

/// A loop that an eaten ghost, heading for home by the game's rule, goes round for ever.
struct GhostTrap {
    std::vector<Cell> nodes; ///< In order; a portal gives both its ends.
    /// A turn to forbid that breaks the loop. Nothing if there is no way home from here at all.
    std::optional<GhostBar> cure;
};

/// Follows a ghost from every link in both directions. Empty if the level has no house that connects.
std::vector<GhostTrap> findGhostTraps(const Level& level);

/// Forbids ghosts turns until every eaten one gets home. Returns how many. The corridors stay as they are.
void barGhostTraps(Level& level);

} // namespace mazewright
