#include "core/legend/outside.h"

#include "core/legend/symbols.h"

#include <utility>

namespace mazewright {

void voidOutside(Level& level)
{
    // A game that has a blank floor may have other ways to write it, for mail that strips blanks.
    const auto isFloor = tilesMeaning(level.dialect(), Meaning::Floor);
    std::array<bool, Tile::codes> isBlankTile{};
    const std::string_view blanks = level.dialect().legend.isGuess ? " " : " -_";
    for (const Tile tile : blanks)
        isBlankTile[tile.code()] = isFloor[tile.code()];
    const auto holdsSomething = [&](Cell cell) {
        return level.isFloor(cell) && !isBlankTile[level.tile(cell).code()];
    };
    if (std::ranges::none_of(level.bounds(), holdsSomething))
        return;

    Grid<Code> seen(level.size());
    std::vector<Cell> region;
    const auto reach = [&](Cell cell) {
        if (isBlankTile[level.tile(cell).code()] && std::exchange(seen[cell], Code{1}) == Code{})
            region.push_back(cell);
    };
    // The frame round a level is outside too.
    for (const Cell edge : level.bounds()) {
        if (std::ranges::none_of(
                allDirections, [&](Direction side) { return level.tile(edge.toward(side)) == outsideTile; }))
            continue;
        region.clear();
        reach(edge);
        bool isOutside = true;
        // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
        for (std::size_t next = 0; next < region.size(); ++next) {
            for (const Direction side : allDirections) {
                isOutside = isOutside && !holdsSomething(region[next].toward(side));
                reach(region[next].toward(side));
            }
        }
        if (!isOutside)
            continue;
        for (const Cell cell : region)
            level.setTile(cell, outsideTile);
    }
}

std::optional<Cell> firstLeak(const Level& level)
{
    // The frame round a level is void too.
    const auto isVoid = tilesMeaning(level.dialect(), Meaning::Void);
    for (const Cell cell : level.bounds()) {
        if (level.isFloor(cell) && std::ranges::any_of(allDirections, [&](Direction side) {
                return isVoid[level.tile(cell.toward(side)).code()];
            }))
            return cell;
    }
    return std::nullopt;
}

} // namespace mazewright
