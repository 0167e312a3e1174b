#include "core/legend/symbols.h"

#include "core/legend/legend_file.h"
#include "core/legend/outside.h"
#include "core/model/board_access.h"
#include "core/model/words.h"
#include "core/text/encoding.h"
#include "core/text/scanning.h"

namespace mazewright {
namespace {

const Legend& listedIn(const Dialect& dialect)
{
    return dialect.hasPaths() ? *builtInLegend("pacman") : dialect.legend;
}

/// Puts `beneath` in place of the first `most` tiles that are `letter`, and returns where they were.
std::vector<Cell> lift(Level& level, Tile letter, Tile beneath, std::int64_t most)
{
    std::vector<Cell> cells;
    const Grid<Code>& codes = BoardAccess::codes(level);
    const std::string_view bytes(reinterpret_cast<const char*>(&codes[Index{0}]), codes.bytes());
    const auto symbol = static_cast<char>(letter.code());
    for (std::size_t at = 0; std::ssize(cells) < most; ++at) {
        at = bytes.find(symbol, at);
        cells.push_back(codes.lattice().cell(static_cast<Index>(at)));
        level.setTile(cells.back(), beneath);
    }
    return cells;
}

/// Of the symbols with that meaning, the commonest in the level. With none there, nothing.
std::optional<Tile> commonestWith(Meaning meaning, const Dialect& dialect, const TileCounts& counts)
{
    const auto found = std::ranges::find(counts.present, meaning,
                                         [&dialect](Tile tile) { return symbolOf(dialect, tile).meaning; });
    return found != counts.present.end() ? std::optional(*found) : std::nullopt;
}

const Symbol& counterpartOf(const Symbol& symbol, const Legend& legend)
{
    const auto isAlike = [&symbol](const Symbol& other) {
        return other.meaning == symbol.meaning && other.on.empty() &&
               (!isThing(symbol.meaning) || itemName(other) == itemName(symbol));
    };
    if (const Symbol* same = legend.find(symbol.spelling); same != nullptr && isAlike(*same))
        return *same;
    const auto alike = std::ranges::find_if(legend.symbols, isAlike);
    return alike != legend.symbols.end()
               ? *alike
               : *legend.find(symbol.meaning == Meaning::Void ? Meaning::Wall : Meaning::Floor);
}

} // namespace

Legend plainLegend(std::string wall, std::string floor, std::string start, std::string goal)
{
    Legend legend{.symbols = {{std::move(wall), Meaning::Wall},
                              {std::move(floor), Meaning::Floor},
                              {std::move(start), Meaning::Start},
                              {std::move(goal), Meaning::Goal}}};
    std::erase_if(legend.symbols, [](const Symbol& symbol) { return symbol.spelling.empty(); });
    legend.isGuess = true;
    return legend;
}

bool hasOnlyNumbers(const Legend& legend)
{
    return std::ranges::all_of(
        legend.symbols, [](const Symbol& symbol) { return parseNumber<int>(symbol.spelling).has_value(); });
}

std::string freeNumberIn(const Legend& legend)
{
    int number = 2;
    while (legend.find(toText(number)) != nullptr)
        ++number;
    return toText(number);
}

void addSpare(Legend& legend, Symbol symbol, std::string_view letters, bool asNumber)
{
    const std::size_t width =
        legend.separator.empty() ? countCharacters(legend.find(Meaning::Wall)->spelling) : 1;
    symbol.spelling = asNumber ? freeNumberIn(legend) : "";
    for (const char letter : letters) {
        if (const std::string padded = letter + std::string(std::max<std::size_t>(width, 1) - 1, ' ');
            symbol.spelling.empty() && legend.find(padded) == nullptr)
            symbol.spelling = padded;
    }
    if (!symbol.spelling.empty())
        legend.symbols.push_back(std::move(symbol));
}

Dialect dialectOf(Legend legend, const Dialect& old)
{
    Dialect dialect = old;
    for (unsigned code = 1; code < Tile::codes; ++code)
        dialect.setRole(Tile::fromCode(code), TileRole::Node);
    for (const Symbol& symbol : legend.symbols) {
        const bool blocks = symbol.meaning == Meaning::Wall || symbol.meaning == Meaning::Void;
        dialect.setRole(dialect.tileSpelled(symbol.spelling), blocks ? TileRole::Wall : TileRole::Node);
    }
    const auto drawn = [&](Meaning meaning) {
        const Symbol* symbol = legend.find(meaning);
        return symbol != nullptr ? dialect.findTile(symbol->spelling) : std::nullopt;
    };
    dialect.wall = drawn(Meaning::Wall).value();
    dialect.floor = drawn(Meaning::Floor).value();
    dialect.start = drawn(Meaning::Start);
    dialect.goal = drawn(Meaning::Goal);
    dialect.legend = std::move(legend);
    return dialect;
}

Dialect forkDialectOf(Legend fork)
{
    Dialect dialect = Dialect::pacman();
    for (const char symbol : fork.nodeSymbols)
        dialect.setRole(symbol, TileRole::Node);
    for (const char symbol : fork.pathSymbols)
        dialect.setRole(symbol, TileRole::Path);
    dialect.legend = std::move(fork);
    return dialect;
}

bool isForkTile(const Dialect& dialect, Tile tile)
{
    const auto lists = [tile](const std::string& symbols) {
        return symbols.find(static_cast<char>(tile.code())) != std::string::npos;
    };
    return lists(dialect.legend.nodeSymbols) || lists(dialect.legend.pathSymbols);
}

Symbol symbolOf(const Dialect& dialect, Tile tile)
{
    std::string spelling = dialect.spelling(tile);
    if (tile == outsideTile)
        return {std::move(spelling), Meaning::Void};
    if (const Symbol* listed = listedIn(dialect).find(spelling))
        return *listed;
    if (const Symbol* named = isForkTile(dialect, tile) ? dialect.legend.find(spelling) : nullptr)
        return *named;
    if (dialect.role(tile) == TileRole::Wall)
        return {std::move(spelling), Meaning::Wall};
    return {std::move(spelling), tile == dialect.floor ? Meaning::Floor : Meaning::Item};
}

std::array<bool, Tile::codes> tilesMeaning(const Dialect& dialect, Meaning meaning)
{
    std::array<bool, Tile::codes> table{};
    for (unsigned code = 0; code < Tile::codes; ++code)
        table[code] = symbolOf(dialect, Tile::fromCode(code)).meaning == meaning;
    return table;
}

std::string itemName(const Symbol& symbol)
{
    if (symbol.meaning == Meaning::Key || symbol.meaning == Meaning::Door)
        return concat(symbol.name, symbol.name.empty() ? "" : " ", symbol.meaning);
    return symbol.name.empty() ? symbol.spelling : symbol.name;
}

std::vector<std::string> itemNamesOf(const Legend& legend)
{
    std::vector<std::string> names;
    for (const Symbol& symbol : legend.symbols) {
        if (isThing(symbol.meaning) && std::ranges::count(names, itemName(symbol)) == 0)
            names.emplace_back(itemName(symbol));
    }
    return names;
}

std::string roleOf(const Symbol& symbol)
{
    return isThing(symbol.meaning) ? itemName(symbol) : toText(symbol.meaning);
}

Legend legendOf(const Level& level, const TileCounts& counts)
{
    const Dialect& dialect = level.dialect();
    Legend legend = listedIn(dialect);
    std::vector<Tile> tiles = counts.present;
    tiles.insert(tiles.end(), {dialect.wall, dialect.floor});
    std::ranges::copy(dialect.legend.nodeSymbols + dialect.legend.pathSymbols, std::back_inserter(tiles));
    std::ranges::sort(tiles, [](Tile a, Tile b) { return a.code() < b.code(); });
    for (const Tile tile : tiles) {
        if (tile != outsideTile && legend.find(dialect.spelling(tile)) == nullptr)
            legend.symbols.push_back(symbolOf(dialect, tile));
    }
    return legend;
}

std::int64_t countOf(const Symbol& symbol, const Level& level, const TileCounts& counts)
{
    const Dialect& dialect = level.dialect();
    const auto isIt = [&](std::optional<Tile> tile) {
        return tile && dialect.spelling(*tile) == symbol.spelling;
    };
    std::int64_t count = 0;
    for (const Tile tile : counts.present)
        count += isIt(tile) && (tile != outsideTile || symbol.meaning == Meaning::Void) ? counts[tile] : 0;

    const Markers& markers = level.markers();
    if (markers.start && level.isFloor(*markers.start) && symbol.meaning == Meaning::Start) {
        const Tile beneath = level.tile(*markers.start);
        count += static_cast<int>(isIt(startTileOn(dialect, beneath)) && !isIt(beneath));
    }
    if (symbol.meaning == Meaning::Floor) {
        const auto isUnderLetter = [&](Cell cell) { return isIt(level.tile(cell)); };
        count -= static_cast<int>(markers.start && dialect.start && isUnderLetter(*markers.start));
        count -= std::ranges::count_if(markers.goals, [&](Cell goal) {
            return dialect.goal && goal != markers.start && isUnderLetter(goal);
        });
    }
    if (isIt(dialect.goal))
        count += std::ranges::count_if(
            markers.goals, [&](Cell goal) { return level.isFloor(goal) && goal != markers.start; });
    return count;
}

std::vector<ItemCount> countItems(const Level& level, const TileCounts& counts)
{
    std::vector<ItemCount> items;
    for (const Symbol& symbol : legendOf(level, counts).symbols) {
        const std::int64_t count = isThing(symbol.meaning) ? countOf(symbol, level, counts) : 0;
        if (const auto named = std::ranges::find(items, itemName(symbol), &ItemCount::name);
            named != items.end())
            named->count += count;
        else if (count > 0)
            items.push_back({itemName(symbol), count});
    }
    return items;
}

std::vector<std::string> itemsLost(const Level& before, const Design& after)
{
    const Level* level = levelIn(after);
    const std::vector<ItemCount> kept =
        level != nullptr ? countItems(*level, countTiles(*level)) : std::vector<ItemCount>();
    std::vector<std::string> lost;
    for (const ItemCount& item : countItems(before, countTiles(before))) {
        if (std::ranges::count(kept, item.name, &ItemCount::name) == 0)
            lost.push_back(concat("the item \"", item.name, "\""));
    }
    return lost;
}

std::optional<Tile> startTileOn(const Dialect& dialect, Tile beneath)
{
    const std::string spelling = dialect.spelling(beneath);
    for (const Symbol& symbol : dialect.legend.symbols) {
        if (symbol.meaning == Meaning::Start && (symbol.on == spelling || symbol.spelling == spelling))
            return dialect.findTile(symbol.spelling);
    }
    return dialect.start;
}

void applyLegend(Level& level, Legend legend, const TileCounts& counts)
{
    Dialect dialect = dialectOf(std::move(legend), level.dialect());
    dialect.wall = commonestWith(Meaning::Wall, dialect, counts).value_or(dialect.wall);
    dialect.floor = commonestWith(Meaning::Floor, dialect, counts).value_or(dialect.floor);
    level.setDialect(dialect);
    if (dialect.legend.outsideIsVoid)
        voidOutside(level);

    Markers markers = level.markers();
    if (const auto start = commonestWith(Meaning::Start, dialect, counts)) {
        const std::string on = symbolOf(dialect, *start).on;
        markers.start = lift(level, *start, dialect.findTile(on).value_or(dialect.floor), 1).front();
        dialect.start = on.empty() ? start : dialect.start;
    }
    if (dialect.goal && counts[*dialect.goal] > 0)
        markers.goals = lift(level, *dialect.goal, dialect.floor, counts[*dialect.goal]);
    level.setMarkers(std::move(markers));
    level.setDialect(std::move(dialect));
}

void reapplyLegend(Level& level, Legend legend)
{
    const Dialect old = level.dialect();
    Markers markers = level.markers();
    if (markers.start && old.start && level.isFloor(*markers.start)) {
        level.setTile(*markers.start, startTileOn(old, level.tile(*markers.start)).value());
        markers.start.reset();
    }
    std::erase_if(markers.goals, [&](Cell goal) {
        const bool shows =
            old.goal && level.isFloor(goal) && symbolOf(old, level.tile(goal)).meaning != Meaning::Start;
        if (shows)
            level.setTile(goal, *old.goal);
        return shows;
    });
    level.setMarkers(std::move(markers));

    if (old.legend.outsideIsVoid && !legend.outsideIsVoid && legend.find(" ") != nullptr) {
        for (const Cell cell : level.bounds())
            level.setTile(cell, level.tile(cell) == outsideTile ? ' ' : level.tile(cell));
    }
    applyLegend(level, std::move(legend), countTiles(level));
}

Level respelled(const Level& level, const Legend& legend)
{
    Dialect dialect = dialectOf(legend);
    const Dialect& old = level.dialect();
    std::array<Tile, Tile::codes> tiles;
    for (unsigned code = 0; code < Tile::codes; ++code) {
        const Symbol symbol = symbolOf(old, Tile::fromCode(code));
        const bool staysOutside =
            symbol.meaning == Meaning::Void && legend.outsideIsVoid && legend.find(Meaning::Void) == nullptr;
        tiles[code] =
            staysOutside ? outsideTile : dialect.tileSpelled(counterpartOf(symbol, legend).spelling);
    }
    if (old.start && dialect.start)
        dialect.start = tiles[old.start->code()];
    // A second start is none, and would leave a reader in doubt about the first.
    for (unsigned code = 0; code < Tile::codes; ++code) {
        const Symbol symbol = symbolOf(old, Tile::fromCode(code));
        if (symbol.meaning == Meaning::Start && dialect.spelling(tiles[code]) != symbol.spelling)
            tiles[code] = dialect.floor;
    }

    Level result(level.size(), std::move(dialect));
    for (const Cell cell : level.bounds())
        result.setTile(cell, tiles[level.tile(cell).code()]);
    result.setMarkers(level.markers());
    return result;
}

} // namespace mazewright
