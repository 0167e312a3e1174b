#pragma once

#include "core/model/design.h"
#include "core/picture/ink.h"

namespace mazewright {

struct PictureReading {
    Design design;
    Box place; ///< Where its board lies in the picture, in pixels.
};

/// A maze of square rooms, with the start and the goal at its gaps if it has two; or else a level of square
/// blocks. Nothing unless nearly every wall is plainly there or plainly not: a photo or a sketch is not
/// guessed at.
std::optional<PictureReading> readInk(const Ink& ink, Progress progress = {});

} // namespace mazewright
