#include "core/level/house.h"

namespace mazewright {

std::optional<House> findHouse(const Level& level, Rect area)
{
    for (const Cell cell : area) {
        if (level.tile(cell) == House::doorTile)
            return House{cell};
    }
    return std::nullopt;
}

} // namespace mazewright
