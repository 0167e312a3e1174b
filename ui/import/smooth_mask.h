#pragma once

#include "core/picture/smooth_shape.h"

#include <QImage>

namespace mazewright {

/// As mazeFromMask(), but the maze follows the true outline, and its parts are joined. Throws Error past the
/// limits of a smooth maze, or if nothing is dark.
Maze smoothMazeFromMask(const QImage& mask, const TilingKind& kind, Size size,
                        std::optional<int> linesOfText = {}, Progress progress = {});

} // namespace mazewright
