#include "core/game/layout_figures.h"

#include "core/level/house.h"
#include "core/level/links.h"
#include "core/level/parts.h"

namespace mazewright {
namespace {

/// 0 if it ends without a junction.
int stepsToNextJunction(const Level& level, Cell cell, Direction way)
{
    for (int steps = 1;; ++steps) {
        cell = cell.toward(way);
        Directions onward = floorSides(level, cell);
        onward.erase(opposite(way));
        if (onward.size() != 1)
            return onward.empty() ? 0 : steps;
        way = onward[0];
    }
}

} // namespace

LayoutFigures figuresOf(const Level& level)
{
    const Rect inside = level.bounds().grown(-1);
    LayoutFigures figures;
    int sides = 0;
    forEachPart(
        level.size(), [&](Cell cell) { return level.isFloor(cell); },
        [&](std::span<const Cell> tiles) {
            ++figures.parts;
            figures.loops += 1 - static_cast<int>(tiles.size());
            for (const Cell cell : tiles) {
                const Directions ways = floorSides(level, cell);
                sides += static_cast<int>(ways.size());
                figures.deadEnds += static_cast<int>(ways.size() == 1 && inside.contains(cell));
                if (ways.size() <= 2)
                    continue;
                ++figures.junctions;
                for (const Direction way : ways)
                    figures.longestCorridor =
                        std::max(figures.longestCorridor, stepsToNextJunction(level, cell, way));
            }
        });
    figures.loops += sides / 2;

    forEachPart(
        level.size(), [&](Cell cell) { return !level.isFloor(cell); },
        [&](std::span<const Cell> tiles) {
            if (std::ranges::all_of(tiles, [&](Cell cell) {
                    return inside.contains(cell) && level.tile(cell) != House::doorTile;
                }))
                figures.largestIsland = std::max(figures.largestIsland, static_cast<int>(tiles.size()));
        });
    return figures;
}

bool isWithinArcadeBounds(const LayoutFigures& figures)
{
    return figures.junctions >= arcadeBounds.junctions && figures.loops >= arcadeBounds.loops &&
           figures.longestCorridor <= arcadeBounds.longestCorridor &&
           figures.largestIsland <= arcadeBounds.largestIsland && figures.deadEnds == arcadeBounds.deadEnds &&
           figures.parts == arcadeBounds.parts;
}

} // namespace mazewright
