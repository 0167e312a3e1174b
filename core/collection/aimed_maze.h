#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "core/model/random.h"

// Mazes that take a given effort, as a book that rises evenly needs them.
namespace mazewright {

/// Within 7%, or one move. Two such mazes whose aims are under a quarter apart differ by less than half.
bool isNearEffort(std::int64_t effort, std::int64_t aim);

/// Carves the maze anew, within its shape, locks and markers, for an effort as near to `effort` as it gets.
/// Of several tries it takes one whose solution is not short for its size. Returns the effort that it has.
/// Throws Error if it can have no solution.
std::int64_t carveForEffort(Maze& maze, std::int64_t effort, double bridges, Random& random,
                            Progress progress);

/// Puts the start at the top or the bottom of the outer wall and the goal across from it, and opens
/// entrances.
void placeEndsAcross(Maze& maze, Random& random);

} // namespace mazewright
