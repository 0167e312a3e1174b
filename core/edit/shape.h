#pragma once

#include "core/model/design.h"

#include <functional>
#include <optional>

namespace mazewright {

/// Makes solid the cells of a blank maze that `isRoom` refuses. Unless both its ends are on the largest
/// island, they become that island's top left and bottom right room. Throws Error if there is no room at all.
void giveShape(Maze& maze, const std::function<bool(Cell)>& isRoom);

/// A maze with all its walls, `side` rooms along each side of the outline. Throws Error past the limits.
Maze outlinedMaze(const TilingKind& kind, const Outline& outline, int side);

struct OutlineFit {
    const Outline* outline = nullptr;
    int side = 0;
};

/// The outline that the maze's rooms make exactly, if there is one.
std::optional<OutlineFit> outlineOf(const Maze& maze);

/// The maze in that outline. Rooms keep their addresses, and the ends go where the outline has them.
Maze reoutlined(const Design& maze, OutlineFit fit);

} // namespace mazewright
