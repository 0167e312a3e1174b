#pragma once

#include "core/model/design.h"

namespace mazewright {

/// A loop that an eaten ghost, heading for home by the game's rule, goes round for ever.
struct GhostTrap {
    std::vector<Cell> nodes;  ///< In order; a portal gives both its ends. Just one if the ghost stands still.
    bool needsFright = false; ///< Whether it catches only a ghost that has been frightened before.
};

/// Follows a ghost from every link in both directions, before a fright and after. Empty if the level has no
/// house that connects.
std::vector<GhostTrap> findGhostTraps(const Level& level);

/// Forbids ghosts turns until every eaten one gets home, as far as that can do it. The corridors stay as they
/// are.
void barGhostTraps(Level& level);

} // namespace mazewright
