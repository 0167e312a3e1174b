#pragma once

#include "core/model/plane.h"
#include "core/picture/ink.h"

namespace mazewright {

/// Evenly spaced lines across one direction of a picture, in pixels.
struct Ruling {
    double first = 0;
    double pitch = 0;
    int gaps = 0;

    [[nodiscard]] double at(double line) const { return first + line * pitch; }
};

/// The lines between a picture's rooms or tiles.
struct Mesh {
    Ruling across;
    Ruling down;

    [[nodiscard]] Size size() const { return {down.gaps, across.gaps}; }
    [[nodiscard]] double pitch() const { return std::min(across.pitch, down.pitch); }
    /// So small that every pixel counts, and none may be blurred.
    [[nodiscard]] bool hasTinyCells() const { return pitch() < 4; }
    [[nodiscard]] Box place() const
    {
        return {{across.first, down.first}, {across.at(across.gaps), down.at(down.gaps)}};
    }
    /// `point` is in rooms or tiles.
    [[nodiscard]] Cell pixelAt(Point point) const
    {
        return {static_cast<int>(std::floor(down.at(point.y))),
                static_cast<int>(std::floor(across.at(point.x)))};
    }
};

/// Where the ink lies, along one direction of a figure.
class Profile {
public:
    Profile(const Ink& ink, Rect box, Along along, Progress progress);

    /// Of most walls.
    [[nodiscard]] int thickness() const { return thickness_; }
    [[nodiscard]] int outerThickness() const { return outerThickness_; }
    /// Of the narrow stretches of paper.
    [[nodiscard]] int gap() const { return gap_; }
    [[nodiscard]] int length() const { return end_ - begin_; }

    /// Through the middles of the two outer walls.
    [[nodiscard]] Ruling wallRuling(int rooms) const;
    /// The share of thin walls that stand on those lines.
    [[nodiscard]] double wallFit(const Ruling& ruling) const;

    /// The outer lines lie `inset` pixels within the edges of the figure.
    [[nodiscard]] Ruling tileRuling(int tiles, double inset) const
    {
        return {begin_ + inset, (length() - 2 * inset) / tiles, tiles};
    }
    /// The share of the ink's edges that lie on those lines, which are `seam` pixels wide.
    [[nodiscard]] double tileFit(const Ruling& ruling, int seam) const;

private:
    int begin_;
    int end_;
    int thickness_ = 1;
    int outerThickness_ = 1;
    int gap_ = 1;
    // Running totals, by half pixels from `begin_`.
    std::vector<double> middles_;
    std::vector<double> edges_;
};

} // namespace mazewright
