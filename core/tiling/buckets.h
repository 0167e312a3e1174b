#pragma once

#include "core/model/plane.h"
#include "core/model/storage.h"

namespace mazewright {

/// Finds what lies near a point. The plane is cut into squares of side 1, each with a list of its items.
template <class Item>
class Buckets {
public:
    /// What lies beyond `extent` is listed at its edge.
    explicit Buckets(Box extent)
        : extent_(extent),
          squares_({static_cast<int>(extent.high.y) + 1, static_cast<int>(extent.high.x) + 1}),
          lists_(squares_.count())
    {
    }

    void add(Box box, Item item)
    {
        for (const Cell square : squaresUnder(box))
            lists_[squares_.index(square)].push_back(item);
    }
    /// Every item whose box holds the point, and maybe some near it.
    [[nodiscard]] std::span<const Item> at(Point point) const { return in(squareAt(point)); }

    [[nodiscard]] Rect squaresUnder(Box box) const
    {
        return Rect::spanning(squareAt(box.low), squareAt(box.high));
    }
    [[nodiscard]] std::span<const Item> in(Cell square) const { return lists_[squares_.index(square)]; }

private:
    [[nodiscard]] Cell squareAt(Point point) const
    {
        const Point inside = extent_.clamped(point);
        return {static_cast<int>(inside.y), static_cast<int>(inside.x)};
    }

    Box extent_;
    Lattice squares_;
    std::vector<std::vector<Item>> lists_;
};

} // namespace mazewright
