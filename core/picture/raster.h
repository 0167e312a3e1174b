#pragma once

#include <mazewright/geometry.h>

#include <cstdint>
#include <span>
#include <vector>

namespace mazewright {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    [[nodiscard]] int least() const { return std::min({red, green, blue}); }
    [[nodiscard]] int most() const { return std::max({red, green, blue}); }
};

/// A value for each pixel of a picture, or each piece of a drawing.
template <class T>
class Raster {
public:
    explicit Raster(Size size, T value = {})
        : size_(size), values_(static_cast<std::size_t>(size.area()), value)
    {
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return Rect::at({}, size_); }
    /// Row by row.
    [[nodiscard]] std::span<const T> values() const { return values_; }
    [[nodiscard]] std::span<T> values() { return values_; }

    T& operator[](Cell cell) { return values_[indexOf(cell)]; }
    const T& operator[](Cell cell) const { return values_[indexOf(cell)]; }

private:
    [[nodiscard]] std::size_t indexOf(Cell cell) const
    {
        return static_cast<std::size_t>(std::int64_t{cell.row} * size_.cols + cell.col);
    }

    Size size_;
    std::vector<T> values_;
};

} // namespace mazewright
