#pragma once

#include "core/model/tiling.h"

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

    /// Of a square cell.
    [[nodiscard]] Cell reflected(Cell cell, Size size) const
    {
        return {topBottom ? size.rows - 1 - cell.row : cell.row,
                leftRight ? size.cols - 1 - cell.col : cell.col};
    }

    /// The axes of this one that the grid has.
    [[nodiscard]] Mirror on(const Tiling& tiling) const
    {
        return {leftRight && tiling.hasMirror(MirrorAxis::LeftRight),
                topBottom && tiling.hasMirror(MirrorAxis::TopBottom)};
    }

    [[nodiscard]] Images<Cell> images(Cell cell, const Tiling& tiling) const
    {
        return imagesBy(cell,
                        [&tiling](Cell item, MirrorAxis axis) { return tiling.reflectedRoom(item, axis); });
    }

    [[nodiscard]] Images<Edge> images(Edge wall, const Tiling& tiling) const
    {
        return imagesBy(wall,
                        [&tiling](Edge item, MirrorAxis axis) { return tiling.reflectedWall(item, axis); });
    }

    /// The image of a room that lies in the top left part of the board.
    [[nodiscard]] Cell folded(Cell room, const Tiling& tiling) const
    {
        if (!any())
            return room;
        const Point pastMiddle = tiling.centreOf(room) - tiling.extent().middle();
        if (leftRight && pastMiddle.x > hair)
            room = tiling.reflectedRoom(room, MirrorAxis::LeftRight);
        return topBottom && pastMiddle.y > hair ? tiling.reflectedRoom(room, MirrorAxis::TopBottom) : room;
    }

    friend bool operator==(const Mirror&, const Mirror&) = default;

private:
    template <class T, class Reflect>
    [[nodiscard]] Images<T> imagesBy(T original, Reflect reflect) const
    {
        Images<T> all(original);
        if (leftRight)
            all.add(reflect(original, MirrorAxis::LeftRight));
        if (topBottom)
            all.add(reflect(original, MirrorAxis::TopBottom));
        if (leftRight && topBottom)
            all.add(reflect(reflect(original, MirrorAxis::LeftRight), MirrorAxis::TopBottom));
        return all;
    }
};

/// Throws an Error that says why, if the grid is not its own image in that mirror.
void checkMirror(Mirror mirror, const Tiling& tiling);

} // namespace mazewright
