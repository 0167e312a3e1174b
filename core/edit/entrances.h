#pragma once

#include "core/model/design.h"

// An entrance is an open outer wall of the room that the start or a goal stands in.
namespace mazewright {

bool hasEntrances(const Maze& maze);

/// Gives the start and each goal one, if its room has an outer wall. Returns how many are left without.
int openEntrances(Maze& maze);
void closeEntrances(Maze& maze);

/// Sets the markers. If there were entrances, they follow.
void moveMarkers(Maze& maze, Markers markers);

} // namespace mazewright
