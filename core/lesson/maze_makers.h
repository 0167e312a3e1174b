#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

// What else could have made a perfect maze that the backtracker could not have made from its first room.
namespace mazewright {

/// A room from which the backtracker could have. `anyRoom` is one of the maze's.
std::optional<Cell> backtrackersStartIn(const Maze& maze, Cell anyRoom, Progress progress = {});

/// Whether the assignment could have, with its stack used as a queue. Nothing if there are too many ways to
/// try.
std::optional<bool> couldQueueMake(const Maze& maze, Cell first, Progress progress = {});

} // namespace mazewright
