#include "core/io/write_options.h"

#include "core/io/writing.h"
#include "core/legend/legend_file.h"
#include "core/legend/symbols.h"
#include "core/text/spacing.h"

// Works out which symbols a design is written in. legendFor() does it in four steps:
//
// 1. Begin with the legend that the user named; or else the level's own, if the format can keep it; or
//    else the format's.
// 2. Put in the spellings that the user chose, and drop what is now spelled as the floor.
// 3. In an array of numbers, give a number to each item, start or goal that still has a letter.
// 4. Find spare symbols for the start, the goal and the solution, if they are needed and have none at all.
//
// A level in "#", " ", "c" for a coin and "S" for the start, written as a C array with wall=1,floor=0,
// begins with its own legend, gets 1 and 0 in step 2, and the next free numbers for c and S in step 3.
//
// The rest of the file refuses options that a format does not take, and symbols that would not read back.

namespace mazewright {
namespace {

bool isWallOrFloor(const Symbol& symbol)
{
    return symbol.meaning == Meaning::Wall || symbol.meaning == Meaning::Floor;
}

/// Only what the level uses, so that a spare letter is in nobody's way, unless the format lists it all.
Legend usedLegendOf(const Level& level, const Format& format)
{
    const TileCounts counts = countTiles(level);
    const Dialect& dialect = level.dialect();
    Legend legend = legendOf(level, counts);
    const std::string floor =
        dialect.hasPaths() ? legend.find(Meaning::Floor)->spelling : dialect.spelling(dialect.floor);
    std::erase_if(legend.symbols, [&](const Symbol& symbol) {
        const bool isDrawn = symbol.spelling == dialect.spelling(dialect.wall) || symbol.spelling == floor;
        return !format.listsLegend && !isDrawn && countOf(symbol, level, counts) == 0;
    });
    legend.outsideIsVoid = legend.outsideIsVoid || counts[outsideTile] > 0;
    return legend;
}

/// Gives the role `key` that one spelling. With an empty one, a marker or an item is left out.
void respell(Legend& legend, const std::string& key, const std::string& spelling,
             const std::vector<std::string>& ownItems)
{
    const auto first = std::ranges::find(legend.symbols, key, roleOf);
    Symbol symbol =
        first != legend.symbols.end() ? *first : Symbol{{}, meaningNamed(key).value_or(Meaning::Item)};
    if (first == legend.symbols.end() && symbol.meaning == Meaning::Item) {
        if (key != solutionName && std::ranges::count(ownItems, key) == 0)
            throw Error(concat("there is no \"", key,
                               "\" to give a symbol to; choose from wall, floor, void, start, goal, ",
                               solutionName, ownItems.empty() ? "" : ", ", joined(ownItems, ", ")));
    }

    symbol.name = symbol.meaning == Meaning::Item ? key : symbol.name;
    symbol.spelling = spelling;
    symbol.on.clear();
    std::erase_if(legend.symbols, [&key](const Symbol& other) { return roleOf(other) == key; });
    if (!spelling.empty() || isWallOrFloor(symbol))
        legend.symbols.push_back(std::move(symbol));
}

/// Whoever has chosen numbers for an array wants no letter to turn it into strings. The numbers go by the
/// order of `whole`, the level's legend, so that they are the same for every level of a game, whatever it has
/// in it.
void numberTheRest(Legend& legend, const Legend& whole, const WriteOptions& options)
{
    const auto isNumber = [](const std::string& spelling) {
        return spelling.empty() || parseNumber<int>(spelling);
    };
    if (options.symbols.empty() || !isNumber(legend.find(Meaning::Wall)->spelling) ||
        !isNumber(legend.find(Meaning::Floor)->spelling) ||
        !std::ranges::all_of(options.symbols, [&](const auto& entry) { return isNumber(entry.second); }))
        return;
    std::erase_if(legend.symbols, [](const Symbol& symbol) { return !symbol.on.empty(); });
    Legend taken = legend;
    const auto number = [&](Symbol& symbol) {
        symbol.name = symbol.meaning == Meaning::Item ? roleOf(symbol) : symbol.name;
        symbol.spelling = isNumber(symbol.spelling) ? symbol.spelling : freeNumberIn(taken);
        taken.symbols.push_back(symbol);
    };
    for (Symbol symbol : whole.symbols) {
        const auto used = std::ranges::find(legend.symbols, symbol);
        if (used != legend.symbols.end())
            number(*used);
        else if (symbol.on.empty() && !options.symbols.contains(roleOf(symbol)))
            number(symbol);
    }
    std::ranges::for_each(legend.symbols, number);
}

/// `own` is the level's whole legend, if it stays in that: a symbol that no tile uses still has its meaning.
void addSolution(Legend& legend, const Legend& own, bool asNumber)
{
    const auto known = std::ranges::find(own.symbols, solutionName, &Symbol::name);
    std::string letters =
        (known != own.symbols.end() && known->spelling.size() == 1 ? known->spelling : "") + "*.o+x";
    std::erase_if(letters, [&own](char letter) {
        const Symbol* taken = own.find(std::string(1, letter));
        return taken != nullptr && taken->name != solutionName;
    });
    addSpare(legend, {{}, Meaning::Item, std::string(solutionName)}, letters, asNumber);
}

/// Reading takes the first of these letters for a start or a goal, so the file opens without its legend.
void addSpares(Legend& legend, const Legend& own, const Markers& markers, const Format& format,
               const WriteOptions& options)
{
    const bool asNumber = format.spelling == Spelling::InCode && hasOnlyNumbers(legend);
    const auto lacks = [&](Meaning meaning) {
        return !options.legend && legend.find(meaning) == nullptr &&
               !options.symbols.contains(toText(meaning));
    };
    if (markers.start && lacks(Meaning::Start))
        addSpare(legend, {{}, Meaning::Start}, "SPA@", asNumber);
    if (!markers.goals.empty() && lacks(Meaning::Goal))
        addSpare(legend, {{}, Meaning::Goal}, "GEFB", asNumber);
    if (options.solution && !options.symbols.contains(solutionName))
        addSolution(legend, own, asNumber);
}

/// A pacmancode level loses its own symbols, but its pellets are things to any game.
void addPellets(Legend& legend, const Level& level, const WriteOptions& options)
{
    for (const std::string& name : itemNamesOf(legendOf(level, countTiles(level)))) {
        if (!options.symbols.contains(name))
            addSpare(legend, {{}, Meaning::Item, name}, "", true);
    }
}

bool keepsOwnSymbols(const Level& level, const Format& format, const WriteOptions& options)
{
    if (options.legend)
        return false;
    if (format.spelling == Spelling::AsObjects)
        return true;
    // The pacmancode game's symbols say where its nodes are, which means nothing to another game.
    return !level.dialect().hasPaths() && (options.choosesSymbols() || format.spelling == Spelling::InCode ||
                                           &nativeFormat(level) == &format);
}

/// Why the symbol cannot stand in a row of text beside the wall, if it cannot.
std::optional<std::string> troubleInText(const std::string& spelling, const Legend& legend,
                                         const Spacing& spacing)
{
    const std::string& wall = legend.find(Meaning::Wall)->spelling;
    if (spacing.kind == Spacing::Kind::Packed && countCharacters(spelling) != countCharacters(wall))
        return concat("is not as wide as \"", wall, "\" for the wall, so it needs a separator",
                      legend.separator.empty() ? "" : " other than a blank");
    if (spacing.kind != Spacing::Kind::Delimited)
        return std::nullopt;
    if (spelling.find_first_of(spacing.separator) != std::string::npos)
        return concat("would be taken for the separator \"", legend.separator, "\"");
    if (spelling != " " && (spelling.find_first_of(Spacing::wrapping.substr(2)) != std::string::npos ||
                            trimmed(spelling) != spelling))
        return "would be taken for the quotes, brackets or blanks round a field";
    return std::nullopt;
}

} // namespace

std::map<std::string, std::string, std::less<>> symbolsIn(std::string_view list)
{
    std::map<std::string, std::string, std::less<>> symbols;
    while (!list.empty()) {
        const std::size_t equals = list.find('=', 1);
        if (equals == std::string_view::npos)
            throw Error(concat("\"", list, "\" gives no symbol; write them as in wall=1,floor=0"));
        // A comma straight after the sign is the symbol itself, unless a name follows it.
        const bool isComma = charAt(list, equals + 1) == ',' && !isLetter(charAt(list, equals + 2));
        const std::size_t end = std::min(list.find(',', equals + (isComma ? 2 : 1)), list.size());
        symbols[std::string(trimmed(list.substr(0, equals)))] = list.substr(equals + 1, end - equals - 1);
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return symbols;
}

OptionsTaken optionsTakenBy(const Format& format, const Design& design)
{
    const bool hasNodes = !format.isForMazes() && format.dialect().hasPaths();
    return {.symbols = format.takesSymbols(),
            .separator = format.spelling == Spelling::InText,
            .corridor = !format.isForMazes() && !hasNodes,
            .thickness = !format.isForMazes() && (!hasNodes || isMaze(design)),
            .solution = format.spelling != Spelling::Fixed || format.writeSolved != nullptr,
            .tileSize = &format == &tmx::entry};
}

void checkOptions(const WriteOptions& options, const Format& format, const Design& design)
{
    const auto check = [&format](bool isAsked, bool isTaken, std::string_view what) {
        if (isAsked && !isTaken)
            throw Error(concat("the ", format.id, " format does not take ", what,
                               "; choose another, such as blocks"));
    };
    if (options.legend && options.legend->isForPacmanFork())
        throw Error("the legend of a fork serves only to read its levels; write them in the pacman format");
    if (!format.holds.otherGrids)
        requireSquare(tilingOf(design), concat("the ", format.id, " format"));
    if (options.solution)
        requireSquare(tilingOf(design), "a solution in text");
    const OptionsTaken takes = optionsTakenBy(format, design);
    check(options.legend || !options.symbols.empty(), takes.symbols, "other symbols than its own");
    check(options.separator.has_value(), takes.separator, "a separator");
    check(options.corridor > 1, takes.corridor, "wider corridors");
    check(options.thickness.has_value(), takes.thickness, "thicker walls");
    check(options.solution, takes.solution, "a solution");
    if (options.tileSize && !takes.tileSize)
        throw Error(concat("the ", format.id, " format does not take a tile size; only tmx does"));
}

Widths widthsFor(const WriteOptions& options)
{
    const int wall =
        options.thickness.value_or(options.pitch.value_or(options.corridor + 1) - options.corridor);
    if (wall < 1)
        throw Error("the pitch must be more than the corridor's width, so that walls fit between the rooms");
    return {options.corridor, wall, options.thickness.value_or(1)};
}

Legend legendFor(const Design& design, const Format& format, const WriteOptions& options)
{
    const Level* level = levelIn(design);
    const Legend whole =
        level != nullptr && !options.symbols.empty() ? legendOf(*level, countTiles(*level)) : Legend();
    const std::vector<std::string> ownItems = itemNamesOf(whole);

    const bool keepsOwn = level != nullptr && keepsOwnSymbols(*level, format, options);
    Legend legend = options.legend ? *options.legend
                    : keepsOwn     ? usedLegendOf(*level, format)
                                   : format.dialect().legend;
    if (!options.legend && !keepsOwn && options.choosesSymbols())
        std::erase_if(legend.symbols, [](const Symbol& symbol) { return !isWallOrFloor(symbol); });
    if (&formatFor(legend) != &format && !options.legend)
        legend.separator = format.dialect().legend.separator;
    legend.separator = options.separator.value_or(legend.separator);
    legend.tileSize = options.tileSize ? options.tileSize : legend.tileSize;
    legend.isGuess = legend.isGuess && !options.choosesSymbols();

    for (const auto& [key, spelling] : options.symbols)
        respell(legend, key, spelling, ownItems);
    const Legend chosen = legend;
    std::erase_if(legend.symbols, [&](const Symbol& symbol) {
        const bool isLeftOut =
            !isWallOrFloor(symbol) && options.symbols.contains(roleOf(symbol)) &&
            symbol.spelling ==
                chosen.find(symbol.meaning == Meaning::Void ? Meaning::Wall : Meaning::Floor)->spelling;
        return isLeftOut || (!symbol.on.empty() && chosen.find(symbol.on) == nullptr);
    });
    if (format.spelling == Spelling::InCode)
        numberTheRest(legend, keepsOwn && !whole.isGuess ? whole : Legend(), options);
    addSpares(legend, keepsOwn ? level->dialect().legend : Legend(), boardOf(design).markers(), format,
              options);
    if (format.listsLegend && level != nullptr && level->dialect().hasPaths() && !options.legend)
        addPellets(legend, *level, options);

    return legend;
}

void checkSpellings(const Legend& legend, const Format& format)
{
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    if (std::ranges::any_of(legend.separator, [&](char c) { return c != '\t' && isControl(c); }))
        throw Error("the separator has a line break or another control character in it");
    std::vector<std::string> spellings;
    std::ranges::transform(legend.symbols, std::back_inserter(spellings), &Symbol::spelling);
    const Spacing spacing = spacingFor(legend.separator, spellings);

    for (const Symbol& symbol : legend.symbols) {
        const std::string subject = concat("the symbol \"", symbol.spelling, "\" for the ", roleOf(symbol));
        if (symbol.spelling.empty())
            throw Error(concat("the ", roleOf(symbol), " needs a symbol"));
        if (std::ranges::any_of(symbol.spelling, isControl))
            throw Error(concat("the symbol for the ", roleOf(symbol),
                               " has a line break, a tab or another control character in it"));
        if (const Symbol* first = legend.find(symbol.spelling); first != &symbol)
            throw Error(concat(subject, " is also that for the ", roleOf(*first)));
        if (format.spelling == Spelling::InCode && !format.listsLegend && !isUtf8(symbol.spelling))
            throw Error(concat(subject, " is not UTF-8; choose another"));
        if (const auto trouble = format.spelling == Spelling::InText
                                     ? troubleInText(symbol.spelling, legend, spacing)
                                     : std::nullopt)
            throw Error(concat(subject, " ", *trouble));
    }
}

} // namespace mazewright
