#pragma once

#include "core/model/plane.h"
#include "core/model/progress.h"

#include <mazewright/geometry.h>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mazewright {

/// A picture in two tones. A Cell is a pixel.
class Ink {
public:
    /// `greys` is row by row. Of its two main tones, the darker is ink.
    Ink(Size size, std::vector<std::uint8_t> greys);

    [[nodiscard]] Size size() const { return size_; }
    /// Takes any pixel.
    [[nodiscard]] bool at(Cell pixel) const
    {
        return size_.contains(pixel) &&
               greys_[static_cast<std::size_t>(pixel.row) * static_cast<std::size_t>(size_.cols) +
                      static_cast<std::size_t>(pixel.col)] < threshold_;
    }

    /// The box round the largest figure and all that reaches into it, without captions and arrows outside.
    [[nodiscard]] std::optional<Rect> boxOfFigure(Progress progress) const;

private:
    Size size_;
    std::vector<std::uint8_t> greys_;
    unsigned threshold_ = 0;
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

} // namespace mazewright
