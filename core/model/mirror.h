#pragma once

#include <mazewright/geometry.h>

namespace mazewright {

/// A cell or a wall and its reflections, without repeats. The original comes first.
template <class T>
class Images {
public:
    explicit Images(T original) : items_{original, original, original, original} {}

    void add(T item)
    {
        if (std::find(begin(), end(), item) == end())
            items_[count_++] = item;
    }

    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + count_; }

private:
    std::array<T, 4> items_;
    std::size_t count_ = 1;
};

/// The symmetry that drawing and generating keep, about the middle of the board.
struct Mirror {
    bool leftRight = false;
    bool topBottom = false;

    [[nodiscard]] bool any() const { return leftRight || topBottom; }

    [[nodiscard]] Cell reflected(Cell cell, Size size) const
    {
        return {topBottom ? size.rows - 1 - cell.row : cell.row,
                leftRight ? size.cols - 1 - cell.col : cell.col};
    }

    [[nodiscard]] Wall reflected(Wall wall, Size size) const
    {
        return {std::min(reflected(wall.first(), size), reflected(wall.second(), size)), wall.side()};
    }

    template <class T>
    [[nodiscard]] Images<T> images(T original, Size size) const
    {
        Images<T> all(original);
        if (any()) {
            all.add(Mirror{leftRight, false}.reflected(original, size));
            all.add(Mirror{false, topBottom}.reflected(original, size));
            all.add(reflected(original, size));
        }
        return all;
    }

    /// The image of a cell that lies in the top left part of the board.
    [[nodiscard]] Cell folded(Cell cell, Size size) const
    {
        const Cell far = reflected(cell, size);
        return {std::min(cell.row, far.row), std::min(cell.col, far.col)};
    }

    friend bool operator==(const Mirror&, const Mirror&) = default;
};

} // namespace mazewright
