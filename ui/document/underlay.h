#pragma once

#include <QImage>
#include <QRectF>

namespace mazewright {

/// A picture under the grid, to be traced. It is not saved with the document.
struct Underlay {
    QImage image;
    QRectF place;    ///< In the board's units.
    double tilt = 0; ///< Of the picture within that place, in degrees clockwise.
};

} // namespace mazewright
