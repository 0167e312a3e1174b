#include "core/level/links.h"

#include "core/model/design.h"

namespace mazewright {

std::vector<Portal> facingTunnels(const Level& level)
{
    const auto isMouth = [&level](Cell cell, Direction outward) {
        return level.isNode(cell) &&
               floorSides(level, cell) == Directions(Directions::bit(opposite(outward)));
    };
    std::vector<Portal> portals;
    forEachOuterSide(level.bounds(), [&](Cell cell, Direction side) {
        if (side != Direction::North && side != Direction::West)
            return;
        const Cell far = side == Direction::West ? Cell{cell.row, level.numCols() - 1}
                                                 : Cell{level.numRows() - 1, cell.col};
        if (isMouth(cell, side) && isMouth(far, opposite(side)) && !directionBetween(cell, far))
            portals.push_back({cell, far});
    });
    std::ranges::sort(portals);
    return portals;
}

} // namespace mazewright
