#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "core/picture/raster.h"

namespace mazewright {

/// The size of picture that smoothMaze() does best with. Throws Error past the limits of a smooth maze.
Size pixelsForSmoothMaze(const TilingKind& kind, Size size);

/// A maze with all its walls, in one piece, whose outer wall is the outline of the dark part of `greys`. That
/// is stretched over the whole grid. The start and the goal are where entrances suit. The letters of a text
/// are joined as joinLetters() does; any other parts by the shortest bars, and crumbs of a few rooms are left
/// out. Throws Error past the limits, or if nothing is dark.
Maze smoothMaze(Raster<std::uint8_t> greys, const TilingKind& kind, Size size,
                std::optional<int> linesOfText = {}, Progress progress = {});

/// How many outer walls have left the outline, as where a stroke too thin for a room is cut through. Its time
/// goes by those walls times the outline's points, so it suits a few letters and no large picture.
int countCuts(const Tiling& smooth);

} // namespace mazewright
