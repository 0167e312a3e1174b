#pragma once

#include "core/model/design.h"

namespace mazewright {

/// Where a solution starts, and where it may end.
struct Route {
    std::optional<Cell> start;
    std::vector<Cell> goals;
    bool assumed = false; ///< Whether an end had neither a marker nor an opening to go by.
};

/// From the markers; failing those the openings in the border; failing those the first and the last cell that
/// one can stand on.
Route routeOf(const Design& design);

/// The rooms that have an opening to the outside, in reading order.
std::vector<Cell> doorRooms(const AnyMaze& maze);

} // namespace mazewright
