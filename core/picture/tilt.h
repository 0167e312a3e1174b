#pragma once

#include "core/model/plane.h"
#include "core/picture/ink.h"

namespace mazewright {

/// The angle at which the ink's edges line up best, in radians clockwise. Up to ten degrees either way, and 0
/// if they line up at none.
double tiltOf(const Ink& ink, Progress progress);

/// Turns a tilted picture upright, about its centre.
class Straightening {
public:
    Straightening(Size picture, double tilt);

    /// What the upright picture has more at its top and its left, so that no corner is lost.
    [[nodiscard]] Point margin() const { return {1.0 * margin_.col, 1.0 * margin_.row}; }
    /// Where the middle of an upright pixel lies in the tilted picture.
    [[nodiscard]] Point sourceOf(Cell pixel) const;
    [[nodiscard]] Ink applyTo(const Ink& tilted, Progress progress) const;

private:
    Point centre_;
    double sine_;
    double cosine_;
    Cell margin_;
};

} // namespace mazewright
