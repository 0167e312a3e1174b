#pragma once

#include "core/picture/ink.h"

namespace mazewright {

/// Evenly spaced lines across one direction of a picture, in pixels.
struct Ruling {
    double first = 0;
    double pitch = 0;
    int gaps = 0;

    [[nodiscard]] double at(double line) const { return first + line * pitch; }
};

/// Where the ink lies, along one direction of a figure.
class Profile {
public:
    Profile(const Ink& ink, Rect box, Along along, Progress progress);

    /// Of most walls.
    [[nodiscard]] int thickness() const { return thickness_; }
    [[nodiscard]] int length() const { return end_ - begin_; }

    /// Through the middles of the two outer walls.
    [[nodiscard]] Ruling wallRuling(int rooms) const;
    /// The share of thin walls that stand on those lines.
    [[nodiscard]] double wallFit(const Ruling& ruling) const;

    /// Along the edges of the figure.
    [[nodiscard]] Ruling tileRuling(int tiles) const
    {
        return {static_cast<double>(begin_), 1.0 * length() / tiles, tiles};
    }
    /// The share of the ink's edges that lie on those lines.
    [[nodiscard]] double tileFit(const Ruling& ruling) const;

private:
    int begin_;
    int end_;
    int thickness_ = 1;
    int outerThickness_ = 1;
    // Running totals, by half pixels from `begin_`.
    std::vector<double> middles_;
    std::vector<double> edges_;
};

} // namespace mazewright
