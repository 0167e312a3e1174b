#pragma once

#include "core/model/design.h"

namespace mazewright {

/// Where a solution starts, and where it may end.
struct Route {
    std::optional<Cell> start;
    std::vector<Cell> goals;
    bool assumed = false; ///< Whether an end had neither a marker nor an opening to go by.
};

/// Markers that are still where a new maze has them give way to two gaps in the border: these are the markers
/// then. Nothing if the maze's own hold.
std::optional<Markers> markersAtGaps(const Maze& maze);
/// Those, or else the design's own.
Markers markersInEffect(DesignView design);

/// From the markers; failing those the openings in the border; failing those the first and the last cell that
/// one can stand on.
Route routeOf(DesignView design);

/// The rooms that have an opening to the outside, in reading order.
std::vector<Cell> roomsWithOpenings(const Maze& maze);

/// The open walls between that room and the outside.
Sides openingsOf(const Maze& maze, Cell room);

} // namespace mazewright
