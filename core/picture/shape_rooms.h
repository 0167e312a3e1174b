#pragma once

#include "core/edit/shape.h"
#include "core/picture/silhouette.h"

namespace mazewright {

/// How the parts of a shape are joined into one maze.
enum class ShapeParts : std::uint8_t {
    Picture, ///< By the shortest causeways. Crumbs of a few rooms are left out.
    Letters, ///< From left to right, as joinLetters() does.
};

/// Makes solid the cells of a blank maze that lie outside the shape. The rest hang together: where that takes
/// causeways, they are added to the shape too. Throws Error if there is no room at all.
void chooseRooms(Maze& maze, Silhouette& shape, ShapeParts parts);

/// Makes solid all but the largest part that hangs together by walls that are not locked.
void keepLargestPart(Maze& maze);

} // namespace mazewright
