#pragma once

#include "core/solve/door_orders.h"
#include "core/solve/solver.h"

// Ways through a level with doors, move by move.
namespace mazewright {

/// The shortest way to a goal that fetches the keys for the doors on it. Without doors that is a plain
/// breadth-first search.
Solution solveWithKeys(DesignView design, const Network& network, const Route& route, Progress progress = {});

/// From the start through those doors, each time fetching the nearest key if none is in hand. It ends on the
/// last door.
std::vector<Cell> wayThroughDoors(const ZoneMap& map, const Network& network, Cell start,
                                  const DoorOrder& doors, Progress progress);

} // namespace mazewright
