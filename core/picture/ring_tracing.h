#pragma once

#include "core/model/plane.h"
#include "core/picture/raster.h"

namespace mazewright {

constexpr bool isShapeGrey(std::uint8_t grey)
{
    return grey < 128;
}

/// The outline of the dark parts, with those on the right of each ring. `pixel` is the width and height of
/// one in rooms, and the points are whole hundredths of a room.
std::vector<Ring> traceRings(const Raster<std::uint8_t>& greys, Point pixel);

} // namespace mazewright
