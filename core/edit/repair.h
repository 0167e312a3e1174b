#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

// Whole-maze mends. Each leaves locked walls alone, and gives the same result every time.
namespace mazewright {

/// Opens as few walls as will connect all that can be.
void connectRegions(Maze& maze, Progress progress = {});

/// Closes passages until there is one way between any two rooms, cutting nothing off.
void removeLoops(Maze& maze, Progress progress = {});

/// Puts the start and a single goal at the ends of the longest path of the largest region. With loops the
/// path is a long one, not always the longest.
void placeEndsFarApart(Design& design, Progress progress = {});

/// The place to stand that is nearest to `cell`.
std::optional<Cell> nearestWalkable(const Design& design, Cell cell);

} // namespace mazewright
