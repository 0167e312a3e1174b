#pragma once

#include "core/model/tiling.h"

// What four arrow keys mean on a grid that may have more ways, or others.

namespace mazewright {

/// Where the keyboard's pointer can rest.
enum class Stops : std::uint8_t {
    Rooms,
    RoomsAndWalls, ///< Also the middles of walls, and the corners.
};

Point nearestStop(Point point, Stops stops, const Tiling& tiling);
/// The next one that way, or `stop` itself at the edge.
Point nextStop(Point stop, Direction way, Stops stops, const Tiling& tiling);

/// Where two sides lie towards an arrow, which of them is meant.
enum class Fork : std::uint8_t { Straighter, Other };

/// The one of `sides` that an arrow key means in that room. Nothing if none lies that way.
std::optional<Side> sideForArrow(Cell room, Sides sides, Direction way, Fork fork, const Tiling& tiling);

} // namespace mazewright
