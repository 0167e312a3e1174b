#pragma once

#include "core/model/design.h"
#include "core/picture/silhouette.h"

namespace mazewright {

/// Adds level bars between the letters of a word, and under their dots, where joinLetters() puts them.
void joinLettersOf(Silhouette& shape, Box extent, int lines);

/// Makes solid the cells that lie outside the shape. The rest hang together: where that takes
/// bars, they are added to the shape too. Throws Error if there is no room at all.
void chooseRooms(Maze& maze, Silhouette& shape);

/// Makes solid all but the largest part that hangs together by walls that are not locked.
void keepLargestPart(Maze& maze);

} // namespace mazewright
