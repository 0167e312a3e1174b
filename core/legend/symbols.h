#pragma once

#include "core/model/design.h"

// A level seen through its legend.

namespace mazewright {

/// Wall and floor, and a start and a goal unless they are empty.
Legend plainLegend(std::string wall, std::string floor, std::string start = {}, std::string goal = {});

bool hasOnlyNumbers(const Legend& legend);
/// The lowest from 2 up that no symbol is.
std::string freeNumberIn(const Legend& legend);
/// Adds a symbol that nobody has chosen: a number, or else the first free one of `letters`.
void addSpare(Legend& legend, Symbol symbol, std::string_view letters, bool asNumber);

/// The legend must have a wall and a floor. Tiles keep the codes that they have in `old`. Throws Error if
/// there are too many symbols.
Dialect dialectOf(Legend legend, const Dialect& old = {'#', " "});

/// The pacmancode game's, with the further symbols of a fork.
Dialect forkDialectOf(Legend fork);
/// Whether a fork of the pacmancode game has added that symbol.
bool isForkTile(const Dialect& dialect, Tile tile);

/// What the legend says of a tile. One that it does not list is a wall or an item, by its role.
Symbol symbolOf(const Dialect& dialect, Tile tile);
/// By tile code.
std::array<bool, Tile::codes> tilesMeaning(const Dialect& dialect, Meaning meaning);
/// Whether it is an item, a key or a door: something that stands on the floor and is no marker.
constexpr bool isThing(Meaning meaning)
{
    return meaning >= Meaning::Item;
}
/// An item's name, or else its spelling. For a key or a door, such as "gold key".
std::string itemName(const Symbol& symbol);
/// Each once, in order.
std::vector<std::string> itemNamesOf(const Legend& legend);
/// "wall", "start" and so on; for a thing, its name.
std::string roleOf(const Symbol& symbol);
/// The level's legend, with all the symbols that stand in it.
Legend legendOf(const Level& level, const TileCounts& counts);

/// How many tiles of the file would have that symbol, with the markers written in.
std::int64_t countOf(const Symbol& symbol, const Level& level, const TileCounts& counts);

struct ItemCount {
    std::string name;
    std::int64_t count = 0;
};
/// Those that the level has, in the legend's order.
std::vector<ItemCount> countItems(const Level& level, const TileCounts& counts);
/// Such as `the item "coin"`, for each that `after` has none of.
std::vector<std::string> itemsLost(const Level& before, const Design& after);

/// The tile that shows a start that stands on `beneath`; nothing if the dialect has none.
std::optional<Tile> startTileOn(const Dialect& dialect, Tile beneath);

/// Gives the level's symbols the meanings that `legend` has for them. A start or a goal is lifted off the
/// grid, leaving floor: from then on its marker says where it stands.
void applyLegend(Level& level, Legend legend, const TileCounts& counts);
/// The same for a level that has a legend already, as if its file were read again.
void reapplyLegend(Level& level, Legend legend);

/// The same level in the symbols of `legend`, matched by meaning and items by name. An item that it lacks
/// becomes floor.
Level respelled(const Level& level, const Legend& legend);

} // namespace mazewright
