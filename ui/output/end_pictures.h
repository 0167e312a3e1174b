#pragma once

#include "core/model/design.h"
#include "ui/output/illustration.h"

namespace mazewright {

struct PlacedPicture {
    const Illustration* picture = nullptr;
    QRectF area;              ///< In rooms.
    std::optional<Cell> room; ///< If it stands inside the maze, in place of that room's marker.
};

/// Pictures say most of what the arrows do, so those are short and leave a small maze more of its page.
std::optional<double> arrowLengthFor(const Design& design, const EndPictures& pictures);

/// Beyond the arrow of each entrance, clear of the maze. An end without an entrance has its picture in its
/// room.
QList<PlacedPicture> placePictures(const Design& design, const EndPictures& pictures);

} // namespace mazewright
