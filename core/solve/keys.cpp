#include "core/solve/keys.h"

#include "core/legend/symbols.h"

namespace mazewright {
namespace {

std::optional<std::size_t> numberAt(const std::vector<KeyOrDoor>& all, Cell cell)
{
    const auto found = std::ranges::lower_bound(all, cell, {}, &KeyOrDoor::cell);
    if (found == all.end() || found->cell != cell)
        return std::nullopt;
    return static_cast<std::size_t>(found - all.begin());
}

} // namespace

std::vector<KeyPair> keyPairsOf(const Legend& legend)
{
    std::vector<KeyPair> pairs;
    for (const Symbol& key : legend.symbols) {
        const auto door = std::ranges::find_if(legend.symbols, [&key](const Symbol& symbol) {
            return symbol.meaning == Meaning::Door && symbol.name == key.name;
        });
        const bool isNew =
            std::ranges::none_of(pairs, [&key](const KeyPair& pair) { return pair.key.name == key.name; });
        if (key.meaning == Meaning::Key && door != legend.symbols.end() && isNew)
            pairs.push_back({key, *door});
    }
    return pairs;
}

KeysAndDoors::KeysAndDoors(DesignView design, std::optional<Cell> start)
{
    const Level* level = levelIn(design);
    if (level == nullptr)
        return;
    const Dialect& dialect = level->dialect();
    areSpent = dialect.legend.keysAreSpent;

    std::array<std::vector<KeyOrDoor>*, Tile::codes> listByTile{};
    std::array<std::size_t, Tile::codes> kindByTile{};
    for (const Symbol& symbol : dialect.legend.symbols) {
        const std::optional<Tile> tile = dialect.findTile(symbol.spelling);
        if (!tile || (symbol.meaning != Meaning::Key && symbol.meaning != Meaning::Door))
            continue;
        if (std::ranges::count(names, symbol.name) == 0)
            names.push_back(symbol.name);
        listByTile[tile->code()] = symbol.meaning == Meaning::Key ? &keys : &doors;
        kindByTile[tile->code()] =
            static_cast<std::size_t>(std::ranges::find(names, symbol.name) - names.begin());
    }
    if (names.empty())
        return;
    for (const Cell cell : level->bounds()) {
        const unsigned code = level->tile(cell).code();
        if (listByTile[code] != nullptr)
            listByTile[code]->push_back({cell, kindByTile[code]});
    }
    std::erase_if(doors, [start](const KeyOrDoor& door) { return door.cell == start; });
}

std::optional<std::size_t> KeysAndDoors::keyAt(Cell cell) const
{
    return numberAt(keys, cell);
}

std::optional<std::size_t> KeysAndDoors::doorAt(Cell cell) const
{
    return numberAt(doors, cell);
}

std::string KeysAndDoors::nameOf(std::size_t kind, Meaning meaning) const
{
    return itemName({.meaning = meaning, .name = names[kind]});
}

} // namespace mazewright
