#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

#include <functional>

namespace mazewright {

/// Its rooms are then under a millimetre wide on A3 paper.
inline constexpr int longestSideOfHiddenPicture = 500;

/// Throws Error unless a maze of that grid and size can hide a picture.
void checkHiddenPicture(const TilingKind& kind, Size size);

/// Locks a route through a blank maze, from its left edge to its right, that fills the rooms which `isDark`
/// accepts. Whatever is then generated round it has that route for its solution. Returns the share of the
/// dark rooms that it covers. Throws Error if there are none.
double hidePicture(Maze& maze, const std::function<bool(Cell)>& isDark, std::uint64_t seed,
                   Progress progress = {});

} // namespace mazewright
