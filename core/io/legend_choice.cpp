#include "core/io/legend_choice.h"

#include "core/legend/legend_file.h"

namespace mazewright {
namespace {

bool isOther(const Legend& legend, std::string_view spelling)
{
    return !legend.others.empty() && spelling.size() == 1 &&
           (isLetter(spelling.front()) || isDigit(spelling.front()));
}

/// A level of a game may lack its wall, which is for the checks to say, but then it has all its floor.
bool fits(const Legend& legend, const SymbolGrid& grid)
{
    const auto isListed = [&legend](const auto& entry) { return legend.find(entry.first) != nullptr; };
    return (grid.has(legend.find(Meaning::Wall)->spelling) ||
            (grid.has(legend.find(Meaning::Floor)->spelling) &&
             std::ranges::all_of(grid.sample, isListed))) &&
           std::ranges::all_of(grid.sample, [&legend](const auto& entry) {
               return legend.find(entry.first) != nullptr || isOther(legend, entry.first) ||
                      entry.first == " ";
           });
}

/// A legend's sign is a set of symbols that no other game has together. Going by that alone, a level must
/// also have one start and no strange digits.
bool showsSignOf(const Legend& legend, const SymbolGrid& grid)
{
    int starts = 0;
    for (const auto& [spelling, count] : grid.sample) {
        const Symbol* symbol = legend.find(spelling);
        if (symbol == nullptr && !isLetter(spelling.front()))
            return false;
        starts += symbol != nullptr && symbol->meaning == Meaning::Start ? count : 0;
    }
    const auto isThere = [&grid](const std::string& spelling) { return grid.has(spelling); };
    return starts == 1 && std::ranges::any_of(legend.signs, [&](const auto& sign) {
               return std::ranges::all_of(sign, isThere);
           });
}

/// "10,12" is two tiles, and "#%" is two as well, unless the grid has a tile that is spelled so.
std::vector<std::string> wallsNamed(const UnreadTiles& tiles)
{
    std::string_view names = tiles.source.options.wallSymbols;
    const auto isInGrid = [&tiles](std::string_view spelling) {
        const auto tile = tiles.level.dialect().findTile(spelling);
        return tile && tiles.counts[*tile] > 0;
    };
    if (names.empty() || isInGrid(names))
        return names.empty() ? std::vector<std::string>() : std::vector{std::string(names)};

    std::vector<std::string> walls;
    const bool isList = names.find(',') != std::string_view::npos && !isInGrid(",");
    while (!names.empty()) {
        const std::string_view name = isList ? takeWord(names, ", ") : firstCharacter(names);
        names.remove_prefix(isList ? 0 : name.size());
        if (!name.empty() && std::ranges::count(walls, name) == 0)
            walls.emplace_back(name);
    }
    if (std::ranges::none_of(walls, isInGrid))
        throw tiles.doubtAboutWall(
            concat("the grid has no \"", tiles.source.options.wallSymbols, "\" to be its wall"));
    return walls;
}

void setWalls(Legend& legend, const std::vector<std::string>& walls)
{
    std::erase_if(legend.symbols,
                  [&walls](const Symbol& symbol) { return std::ranges::count(walls, symbol.spelling) > 0; });
    for (Symbol& symbol : legend.symbols)
        symbol.meaning = symbol.meaning == Meaning::Wall ? Meaning::Floor : symbol.meaning;
    for (const std::string& wall : walls)
        legend.symbols.push_back({wall, Meaning::Wall});
    if (legend.find(Meaning::Floor) == nullptr)
        throw Error("every floor symbol of the legend is named as a wall");
}

/// Gives a meaning to the tiles that the legend lacks, and says so. In a format's own, case means nothing.
void addUnknownSymbols(Legend& legend, const UnreadTiles& tiles, bool ignoresCase)
{
    std::map<std::string, std::vector<std::string>> itemsByName;
    for (const Tile tile : tiles.counts.present) {
        const std::string spelling = tiles.spelling(tile);
        if (tile == outsideTile || legend.find(spelling) != nullptr)
            continue;
        const auto twin = std::ranges::find_if(legend.symbols, [&](const Symbol& symbol) {
            return equalIgnoringCase(symbol.spelling, spelling);
        });
        if (ignoresCase && twin != legend.symbols.end()) {
            legend.symbols.push_back({spelling, twin->meaning, twin->name, twin->colour});
        } else if (trimmed(spelling).empty()) {
            legend.symbols.push_back({spelling, Meaning::Void});
            tiles.source.notes.emplace_back("took a space for void");
        } else {
            const std::string name = isOther(legend, spelling) ? legend.others : "";
            legend.symbols.push_back({spelling, Meaning::Item, name});
            itemsByName[name].push_back(spelling);
        }
    }
    for (const auto& [name, spellings] : itemsByName)
        tiles.source.notes.push_back(concat("took ", joined(spellings, ", "),
                                            spellings.size() > 1 ? " for items" : " for an item",
                                            name.empty() ? "" : concat(" (", name, ")")));
}

/// The sample of a large grid may lack a key or a goal that lies far down.
const Legend* knownLegendFor(const UnreadTiles& tiles)
{
    if (const Legend* known = knownLegendFor(tiles.source, tiles.grid))
        return known;
    SymbolGrid whole;
    for (const Tile tile : tiles.counts.present) {
        if (tile != outsideTile)
            whole.sample[tiles.spelling(tile)] = static_cast<int>(tiles.counts[tile]);
    }
    return knownLegendFor(tiles.source, whole);
}

} // namespace

ReadError UnreadTiles::doubtAboutWall(const std::string& reason) const
{
    constexpr std::size_t mostNamed = 12;
    std::vector<std::string> names;
    for (const Tile tile : std::span(counts.present).first(std::min(counts.present.size(), mostNamed)))
        names.push_back(inWords(spelling(tile)));
    return errorAtTile(source.text, grid, {}, concat(reason, " (its symbols: ", joined(names, ", "), ")"),
                       ReadError::Cause::AmbiguousWall);
}

const Legend* knownLegendFor(const Source& source, const SymbolGrid& grid)
{
    if (const Legend* legend = source.legendOfHeader(); legend != nullptr && fits(*legend, grid))
        return legend;
    for (const bool byExtension : {true, false}) {
        for (const Legend& legend : builtInLegends()) {
            const bool isShown =
                byExtension ? !legend.extension.empty() && legend.extension == source.options.extension
                            : showsSignOf(legend, grid);
            if (isShown && fits(legend, grid))
                return &legend;
        }
    }
    return nullptr;
}

Legend chooseLegend(const UnreadTiles& tiles, const std::optional<Legend>& ofFormat)
{
    const std::vector<std::string> walls = wallsNamed(tiles);
    std::optional<Legend> legend = tiles.source.options.legend ? tiles.source.options.legend : ofFormat;
    if (legend && legend->isForPacmanFork())
        throw Error("that legend is for a fork of the pacmancode game, so the format must be pacman");
    if (legend && !walls.empty())
        setWalls(*legend, walls);

    const Legend* known = legend ? nullptr : knownLegendFor(tiles);
    if (known != nullptr && (walls.empty() || walls == std::vector{known->find(Meaning::Wall)->spelling})) {
        legend = *known;
        tiles.source.notes.push_back(concat("these are the symbols of ", known->name));
    }
    if (!legend)
        legend = guessLegend(tiles, walls);

    const auto isWall = [&](Tile tile) {
        const Symbol* symbol = legend->find(tiles.spelling(tile));
        return symbol != nullptr && symbol->meaning == Meaning::Wall;
    };
    const auto isListed = [&](Tile tile) {
        return tile == outsideTile || legend->find(tiles.spelling(tile)) != nullptr;
    };
    if (tiles.source.options.legend && std::ranges::none_of(tiles.counts.present, isWall) &&
        !std::ranges::all_of(tiles.counts.present, isListed))
        throw tiles.doubtAboutWall(concat("the legend does not fit: the grid has no ",
                                          inWords(legend->find(Meaning::Wall)->spelling), " to be its wall"));

    addUnknownSymbols(*legend, tiles, ofFormat.has_value());
    legend->separator = tiles.grid.spacing.separator;
    return std::move(*legend);
}

} // namespace mazewright
