#pragma once

#include "core/model/storage.h"

#include <span>

namespace mazewright {

/// Calls `visit` with the cells of each group of those that `belongs` accepts and that share sides. The first
/// of a group comes first in reading order.
template <class Belongs, class Visit>
void forEachPart(Size size, Belongs belongs, Visit visit)
{
    Grid<Code> seen(size);
    std::vector<Cell> part;
    const auto reach = [&](Cell cell) {
        if (size.contains(cell) && seen[cell] == Code{} && belongs(cell)) {
            seen[cell] = Code{1};
            part.push_back(cell);
        }
    };
    for (const Cell first : Rect::at({}, size)) {
        part.clear();
        reach(first);
        // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
        for (std::size_t next = 0; next < part.size(); ++next) {
            for (const Direction side : allDirections)
                reach(part[next].toward(side));
        }
        if (!part.empty())
            visit(std::span<const Cell>(part));
    }
}

} // namespace mazewright
