#pragma once

#include "core/model/plane.h"
#include "core/picture/raster.h"

namespace mazewright {

/// A grey picture of a shape, dark on light, that is stretched over a board. All places are the board's.
class Silhouette {
public:
    /// Specks and pinholes, too small for a wall to go round, are wiped out.
    Silhouette(Raster<std::uint8_t> greys, Box extent);

    [[nodiscard]] bool covers(Point point) const;
    /// Whether it covers all of a straight line.
    [[nodiscard]] bool covers(const Curve& line) const;
    /// The share of a room at that point that it covers.
    [[nodiscard]] double shareRound(Point centre) const;

    /// Adds all within `radius` of a straight line to the shape.
    void addBar(const Curve& line, double radius);

    /// Its outline, with the shape on the right of each ring.
    [[nodiscard]] std::vector<Ring> rings() const;

private:
    [[nodiscard]] Cell pixelAt(Point point) const;
    void wipeSpecks();

    Raster<std::uint8_t> greys_;
    Point pixel_; ///< Its width and height.
};

} // namespace mazewright
