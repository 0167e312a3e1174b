#pragma once

#include "core/model/progress.h"
#include "core/picture/raster.h"

namespace mazewright {

/// A picture in two tones. A Cell is a pixel.
class Ink {
public:
    /// Of its two main tones, the darker is ink.
    explicit Ink(Raster<std::uint8_t> greys);

    [[nodiscard]] Rect bounds() const { return greys_.bounds(); }
    [[nodiscard]] const Raster<std::uint8_t>& greys() const { return greys_; }
    /// Greys under it are ink.
    [[nodiscard]] int threshold() const { return threshold_; }
    /// The commonest grey.
    [[nodiscard]] std::uint8_t background() const { return background_; }

    /// Takes any pixel.
    [[nodiscard]] bool at(Cell pixel) const
    {
        return greys_.size().contains(pixel) && greys_[pixel] < threshold_;
    }
    /// From about 0 for paper to about 1 for ink. Takes any pixel.
    [[nodiscard]] double darknessAt(Cell pixel) const
    {
        return greys_.size().contains(pixel) ? (light_ - greys_[pixel]) / std::max(light_ - dark_, 1.0) : 0;
    }

    /// The same picture, where the palest lines are ink too.
    [[nodiscard]] Ink withPaleLines() const;
    /// With ink for paper, and paper for ink.
    [[nodiscard]] Ink inverted() const;

private:
    Raster<std::uint8_t> greys_;
    std::uint8_t background_ = 0;
    double dark_ = 0;
    double light_ = 0;
    int threshold_ = 0;
};

/// A stretch of ink along a row or a column, from `begin` up to `end`.
struct InkRun {
    int line = 0;
    int begin = 0;
    int end = 0;
};

enum class Along : std::uint8_t { Rows, Columns };

/// Line by line.
std::vector<InkRun> runsIn(const Ink& ink, Rect box, Along along, Progress progress);

/// Of runs, the length of those that cross a wall. Those along a wall are long, and may be up to half of all.
int shortLength(std::vector<int> lengths);

} // namespace mazewright
