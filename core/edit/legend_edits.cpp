#include "core/edit/legend_edits.h"

#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/model/words.h"
#include "core/solve/keys.h"
#include "core/text/encoding.h"
#include "core/text/scanning.h"
#include "core/text/spacing.h"

namespace mazewright {
namespace {

/// From now on it is the user's. A game's legend keeps its name, since its needs still hold.
void adopt(Legend& legend)
{
    legend.isGuess = false;
    if (legend.needs.empty() && builtInLegend(legend.name) != nullptr)
        legend.name.clear();
}

/// A level needs something to draw walls and floor with, even while no tile of it is one.
void addMissingMeanings(Legend& legend)
{
    const std::size_t width = legend.separator.empty() ? countCharacters(legend.symbols.front().spelling) : 1;
    for (const auto& [meaning, first] : {std::pair(Meaning::Wall, '#'), std::pair(Meaning::Floor, '.')}) {
        for (char spare = first; legend.find(meaning) == nullptr; ++spare) {
            if (const std::string spelling(width, spare); legend.find(spelling) == nullptr)
                legend.symbols.push_back({spelling, meaning});
        }
    }
}

/// The name without the word "key" or "door", as "gold" for "Gold Key". Nothing if it lacks that word.
std::optional<std::string> nameWithout(Meaning meaning, std::string_view name)
{
    std::vector<std::string> others;
    bool hasWord = false;
    while (!name.empty()) {
        const std::string_view word = takeWord(name, " _-");
        if (meaningNamed(word) == meaning)
            hasWord = true;
        else if (!word.empty())
            others.emplace_back(word);
    }
    return hasWord ? std::optional(joined(others, " ")) : std::nullopt;
}

Symbol withMeaning(const Symbol& symbol, Meaning meaning)
{
    if (meaning == Meaning::Key || meaning == Meaning::Door)
        return {symbol.spelling, meaning, nameWithout(meaning, symbol.name).value_or(symbol.name),
                symbol.colour};
    if (meaning == Meaning::Item && isThing(symbol.meaning))
        return {symbol.spelling, meaning, itemName(symbol), symbol.colour};
    return {symbol.spelling, meaning,
            meaning == Meaning::Item || meaning == Meaning::Goal ? symbol.name : ""};
}

void replaceTiles(Level& level, Tile from, Tile to)
{
    for (const Cell cell : level.bounds()) {
        if (level.tile(cell) == from)
            level.setTile(cell, to);
    }
}

/// Changes the legend of a level whose tiles keep their meanings.
void updateLegend(Level& level, Legend legend)
{
    const Dialect old = level.dialect();
    adopt(legend);
    Dialect dialect = dialectOf(std::move(legend), old);
    const auto stillMeans = [&dialect](Tile tile, Meaning meaning) {
        return symbolOf(dialect, tile).meaning == meaning &&
               dialect.legend.find(dialect.spelling(tile)) != nullptr;
    };
    dialect.wall = stillMeans(old.wall, Meaning::Wall) ? old.wall : dialect.wall;
    dialect.floor = stillMeans(old.floor, Meaning::Floor) ? old.floor : dialect.floor;
    dialect.start = old.start && stillMeans(*old.start, Meaning::Start) ? old.start : dialect.start;
    level.setDialect(std::move(dialect));
}

} // namespace

void setMeaning(Level& level, const std::string& spelling, Meaning meaning)
{
    const TileCounts counts = countTiles(level);
    Legend legend = legendOf(level, counts);
    // A spare that was never used gives way.
    std::erase_if(legend.symbols, [&](const Symbol& symbol) {
        return symbol.meaning == meaning && !isThing(meaning) && symbol.name.empty() &&
               symbol.spelling != spelling && countOf(symbol, level, counts) == 0;
    });
    for (Symbol& symbol : legend.symbols) {
        if (symbol.spelling == spelling && symbol.meaning != meaning)
            symbol = withMeaning(symbol, meaning);
        else if (symbol.spelling != spelling && symbol.meaning == meaning &&
                 (meaning == Meaning::Goal ||
                  (meaning == Meaning::Start && countOf(symbol, level, counts) > 0)))
            symbol = {symbol.spelling, Meaning::Item};
    }
    std::erase_if(legend.symbols, [&](const Symbol& symbol) {
        return symbol.on == spelling && meaning != Meaning::Item && countOf(symbol, level, counts) == 0;
    });
    for (Symbol& symbol : legend.symbols)
        symbol.on = symbol.on == spelling && meaning != Meaning::Item ? "" : symbol.on;
    addMissingMeanings(legend);
    adopt(legend);
    legend.outsideIsVoid = legend.outsideIsVoid && spelling != " ";
    reapplyLegend(level, std::move(legend));
}

std::vector<Symbol> keysAndDoorsInName(const Legend& legend)
{
    std::vector<Symbol> symbols;
    for (const Symbol& symbol : legend.symbols) {
        if (symbol.meaning == Meaning::Item && nameWithout(Meaning::Key, symbol.name))
            symbols.push_back(withMeaning(symbol, Meaning::Key));
        else if (symbol.meaning == Meaning::Item && nameWithout(Meaning::Door, symbol.name))
            symbols.push_back(withMeaning(symbol, Meaning::Door));
    }
    return symbols;
}

void setKeysSpent(Level& level, bool areSpent)
{
    Legend legend = legendOf(level, countTiles(level));
    legend.keysAreSpent = areSpent;
    updateLegend(level, std::move(legend));
}

void addKeySymbols(Level& level, int pairs)
{
    Legend legend = legendOf(level, countTiles(level));
    const bool asNumber = hasOnlyNumbers(legend) && !legend.separator.empty();
    for (const Symbol& usual : builtInLegend("dungeon")->symbols) {
        const bool isLacking = std::ranges::count(legend.symbols, roleOf(usual), roleOf) == 0;
        if (std::ssize(keyPairsOf(legend)) >= pairs || usual.meaning < Meaning::Key || !isLacking)
            continue;
        const bool isKey = usual.meaning == Meaning::Key;
        addSpare(legend, usual, usual.spelling + (isKey ? "ijklmnqrtuvwyz" : "IJKLNQRTUVWYZ"), asNumber);
    }
    updateLegend(level, std::move(legend));
}

void readAs(Level& level, Legend legend)
{
    if (legend.isForPacmanFork())
        throw Error("that legend is for a fork of the pacmancode game, and this is no level of it");
    const TileCounts counts = countTiles(level);
    const Legend own = legendOf(level, counts);
    bool hasWall = false;
    for (const Symbol& symbol : own.symbols) {
        if (countOf(symbol, level, counts) == 0)
            continue;
        if (const Symbol* listed = legend.find(symbol.spelling))
            hasWall = hasWall || listed->meaning == Meaning::Wall;
        else
            legend.symbols.push_back({symbol.spelling,
                                      trimmed(symbol.spelling).empty() ? Meaning::Void : Meaning::Item,
                                      legend.others});
    }
    if (!hasWall)
        throw Error(concat("this level has no \"", legend.find(Meaning::Wall)->spelling,
                           "\", which is the wall of that legend; convert it instead"));
    legend.separator = own.separator;
    reapplyLegend(level, std::move(legend));
}

std::optional<std::string> whyNotSymbol(const Level& level, const std::string& spelling)
{
    const Dialect& dialect = level.dialect();
    if (dialect.hasPaths())
        return spelling == "#" || spelling == " " || spelling.size() != 1
                   ? std::optional("it would be read as a comment or a separator")
                   : std::nullopt;
    if (dialect.legend.find(spelling) != nullptr)
        return std::nullopt;
    if (spelling.empty() || printable(spelling) != spelling || trimmed(spelling) != spelling)
        return "a symbol must be something that can be seen";
    if (spelling.find_first_of(",;\"'[]{}" + dialect.legend.separator) != std::string::npos)
        return "it would be read as a separator, a quote or a bracket";
    if (!dialect.legend.separator.empty() && hasOnlyNumbers(dialect.legend) && !parseNumber<int>(spelling))
        return "the tiles of this level are numbers; letters can be chosen when it is exported";
    if (const std::size_t width = countCharacters(dialect.spelling(dialect.wall));
        countCharacters(spelling) != width &&
        spacingFor(dialect.legend.separator, std::array{dialect.spelling(dialect.floor)}).kind ==
            Spacing::Kind::Packed)
        return concat("the symbols of this level have ",
                      counted(static_cast<std::int64_t>(width), "character"), " each");
    return std::nullopt;
}

void setSymbol(Level& level, const std::string& old, const Symbol& symbol)
{
    Legend legend = legendOf(level, countTiles(level));
    if (symbol.spelling != old && legend.find(symbol.spelling) != nullptr)
        throw Error(concat("\"", symbol.spelling, "\" has a meaning already"));
    if (const auto reason = symbol.spelling != old ? whyNotSymbol(level, symbol.spelling) : std::nullopt)
        throw Error(concat("that cannot be a symbol: ", *reason));

    const auto place = std::ranges::find(legend.symbols, old, &Symbol::spelling);
    const bool isNew = place == legend.symbols.end();
    (isNew ? legend.symbols.emplace_back() : *place) = symbol;
    for (Symbol& other : legend.symbols)
        other.on = !isNew && other.on == old ? symbol.spelling : other.on;
    const std::optional<Tile> from = level.dialect().findTile(old);
    updateLegend(level, std::move(legend));
    if (from && !isNew)
        replaceTiles(level, *from, level.dialect().findTile(symbol.spelling).value());
}

void removeItem(Level& level, const std::string& spelling)
{
    replaceTiles(level, level.dialect().findTile(spelling).value(), level.dialect().floor);
    Legend legend = legendOf(level, countTiles(level));
    std::erase_if(legend.symbols,
                  [&](const Symbol& symbol) { return symbol.spelling == spelling || symbol.on == spelling; });
    updateLegend(level, std::move(legend));
}

} // namespace mazewright
