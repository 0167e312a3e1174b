#pragma once

#include "core/model/design.h"
#include "core/model/plane.h"
#include "core/model/progress.h"
#include "core/picture/raster.h"

namespace mazewright {

struct PictureReading {
    Design design;
    Box place;       ///< Where its board lies, in pixels, once the picture is upright.
    double tilt = 0; ///< Of the picture about its centre, in radians clockwise.
};

/// A maze of square rooms, or else a level of square tiles. Nothing unless the reading, drawn back, explains
/// the pixels: a photo or a sketch is not guessed at.
std::optional<PictureReading> readPixels(const Raster<Colour>& pixels, Progress progress = {});

} // namespace mazewright
