#pragma once

#include "core/generate/generator.h"

namespace mazewright {

/// Carves a round maze anew until it takes leastOfHardRoundMaze(), or as near as its locks let it. Of
/// `options` it takes the seed, the area and the mirror. A maze with no solution stays as it is.
void recarveAsHardRoundMaze(Maze& maze, const GenerateOptions& options, Progress progress = {});

} // namespace mazewright
