#include "core/legend/legend_file.h"

#include "core/model/words.h"
#include "core/text/scanning.h"
#include "core/text/text.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

namespace mazewright {
namespace {

constexpr std::string_view legendKey = "mazewright-legend";
/// Version 2 adds keys and doors, a fork's symbols and the tile size. A legend is written in the oldest that
/// holds it.
constexpr int legendVersion = 2;
/// Room for every symbol that a level can have, and as much again.
constexpr int mostLegendLines = 512;

/// A "key: words" line. A word with a blank in it stands in double quotes.
class LegendLine {
public:
    LegendLine(const Text& text, int number) : text_(text), number_(number), rest_(text.line(number))
    {
        last_ = takeWord(rest_, " \t:");
        key_ = last_;
        rest_ = trimmed(rest_);
        rest_.remove_prefix(rest_.starts_with(':') ? 1 : 0);
    }

    [[nodiscard]] std::string_view key() const { return key_; }
    [[nodiscard]] bool is(std::string_view key) const { return equalIgnoringCase(key_, key); }
    [[nodiscard]] bool hasMore() const { return !trimmed(rest_).empty(); }
    [[nodiscard]] bool wasQuoted() const { return last_.starts_with('"'); }
    std::string rest() { return std::string(trimmed(std::exchange(rest_, {}))); }

    std::string word(std::string_view expected)
    {
        rest_.remove_prefix(indentOf(rest_));
        last_ = rest_;
        if (rest_.empty())
            throw error(concat("expected ", expected));
        if (!rest_.starts_with('"'))
            return std::string(takeWord(rest_));

        std::istringstream in{std::string(rest_)};
        std::string unquoted;
        if (!(in >> std::quoted(unquoted)))
            throw error(R"(this quote is not closed; a quote as a symbol is written "\"")");
        rest_.remove_prefix(rest_.size() - static_cast<std::size_t>(in.rdbuf()->in_avail()));
        return unquoted;
    }

    /// At the last word that was read.
    [[nodiscard]] ReadError error(const std::string& message) const
    {
        return text_.errorAt(number_, static_cast<std::size_t>(last_.data() - text_.line(number_).data()),
                             message);
    }

private:
    const Text& text_;
    int number_;
    std::string_view rest_;
    std::string_view key_;
    std::string_view last_;
};

constexpr std::size_t colourDigits = 6;

std::optional<std::uint32_t> colourIn(std::string_view word)
{
    if (word.size() != 1 + colourDigits || !word.starts_with('#'))
        return std::nullopt;
    std::uint32_t colour = 0;
    const char* end = word.data() + word.size();
    return std::from_chars(word.data() + 1, end, colour, 16).ptr == end ? std::optional(colour)
                                                                        : std::nullopt;
}

void readSymbol(LegendLine& line, Meaning meaning, Legend& legend)
{
    Symbol symbol{line.word("a symbol"), meaning};
    if (symbol.spelling.empty())
        throw line.error("a symbol cannot be empty");
    if (legend.find(symbol.spelling) != nullptr)
        throw line.error(concat("\"", symbol.spelling, "\" has a meaning already"));
    if (meaning == Meaning::Goal && legend.find(meaning) != nullptr)
        throw line.error("a legend has one goal symbol; make the others items");

    while (line.hasMore()) {
        const std::string word = line.word("");
        if (word == "on" && !line.wasQuoted() && meaning == Meaning::Start && line.hasMore()) {
            symbol.on = line.word("");
        } else if (const auto colour = colourIn(word); colour && !line.wasQuoted() && !line.hasMore()) {
            symbol.colour = colour;
        } else {
            symbol.name += symbol.name.empty() ? word : " " + word;
        }
    }
    legend.symbols.push_back(std::move(symbol));
}

void readNeed(LegendLine& line, Legend& legend)
{
    constexpr std::string_view expected = R"("closed", or a count such as 1 or 1+ and a name)";
    std::string count = line.word(expected);
    if (count == "closed") {
        legend.needsClosedBorder = true;
        return;
    }
    const bool orMore = count.ends_with('+');
    count.resize(count.size() - (orMore ? 1 : 0));
    const auto number = parseNumber<int>(count);
    if (!number || *number < 0 || !line.hasMore())
        throw line.error(concat("expected ", expected));
    legend.needs.push_back({line.rest(), *number, orMore});
}

void readForkSymbols(LegendLine& line, std::string Legend::* list, Legend& legend)
{
    do {
        const std::string symbol = line.word("a symbol");
        if (symbol.size() != 1 || symbol <= " " || symbol > "~" || symbol == "#" || isDigit(symbol.front()))
            throw line.error("expected one ASCII character, other than a digit or #");
        if (builtInLegend("pacman")->find(symbol) != nullptr ||
            (legend.nodeSymbols + legend.pathSymbols).find(symbol) != std::string::npos)
            throw line.error(concat("\"", symbol, "\" has a meaning already"));
        legend.*list += symbol;
    } while (line.hasMore());
}

bool isOfSecondVersion(const LegendLine& line)
{
    return std::ranges::any_of(std::array{"key", "door", "keys", "nodes", "paths", "tile-size"},
                               [&line](std::string_view key) { return line.is(key); });
}

int versionFor(const Legend& legend)
{
    const bool hasKeys = legend.find(Meaning::Key) != nullptr || legend.find(Meaning::Door) != nullptr;
    return hasKeys || legend.keysAreSpent || legend.isForPacmanFork() || legend.tileSize ? 2 : 1;
}

void readLegendLine(LegendLine& line, Legend& legend)
{
    if (const auto meaning = meaningNamed(line.key())) {
        readSymbol(line, *meaning, legend);
    } else if (line.is("name")) {
        legend.name = line.rest();
    } else if (line.is("separator")) {
        legend.separator = line.word("a separator");
    } else if (line.is("header")) {
        legend.header.push_back(line.rest());
    } else if (line.is("outside")) {
        if (line.word("\"void\"") != "void")
            throw line.error("expected \"void\"");
        legend.outsideIsVoid = true;
    } else if (line.is("extension")) {
        legend.extension = line.word("an extension");
    } else if (line.is("tile-size")) {
        legend.tileSize = parseNumber<int>(line.word("a number of pixels")).value_or(0);
        if (legend.tileSize < 1 || legend.tileSize > Legend::maxTileSize)
            throw line.error(concat("expected a number of pixels from 1 to ", Legend::maxTileSize));
    } else if (line.is("sign")) {
        legend.signs.push_back({line.word("a symbol")});
        while (line.hasMore())
            legend.signs.back().push_back(line.word(""));
    } else if (line.is("others")) {
        legend.others = line.rest();
    } else if (line.is("needs")) {
        readNeed(line, legend);
    } else if (line.is("keys")) {
        constexpr std::string_view expected = R"("spent" or "kept")";
        const std::string word = line.word(expected);
        legend.keysAreSpent = equalIgnoringCase(word, "spent");
        if (!legend.keysAreSpent && !equalIgnoringCase(word, "kept"))
            throw line.error(concat("expected ", expected));
    } else if (line.is("nodes") || line.is("paths")) {
        readForkSymbols(line, line.is("nodes") ? &Legend::nodeSymbols : &Legend::pathSymbols, legend);
    } else {
        throw line.error(
            "expected wall, floor, void, start, goal, item, key, door, keys, name, separator, header, "
            "outside, extension, tile-size, sign, others, needs, nodes or paths");
    }
    if (line.hasMore())
        throw line.error(concat("expected the end of the line, but here is \"", line.word(""), "\""));
}

int readLegendVersion(LegendLine& line)
{
    if (!line.is(legendKey))
        throw line.error(concat("this is no legend, which starts with \"", legendKey, ": 1\""));
    const std::string found = line.word("a version");
    for (int version = 1; version <= legendVersion; ++version) {
        if (found == toText(version))
            return version;
    }
    throw line.error(concat("this legend is in version ", found, ", and this Mazewright reads up to version ",
                            legendVersion));
}

void checkWallAndFloor(const Legend& legend)
{
    for (const Meaning meaning : {Meaning::Wall, Meaning::Floor}) {
        if (legend.find(meaning) == nullptr)
            throw ReadError({}, concat("the legend has no line \"", meaning, ": SYMBOL\""));
    }
}

/// The game decides what all other symbols mean.
void checkForkLegend(const Legend& legend)
{
    for (const Symbol& symbol : legend.symbols) {
        if (symbol.meaning != Meaning::Item || symbol.spelling.size() != 1 ||
            (legend.nodeSymbols + legend.pathSymbols).find(symbol.spelling) == std::string::npos)
            throw ReadError({}, concat("a legend with nodes or paths can only name those, as items; \"",
                                       symbol.spelling, "\" is not one of them"));
    }
}

std::string asWord(const std::string& text)
{
    if (!text.empty() && !text.starts_with('"') && std::ranges::none_of(text, isBlank))
        return text;
    std::ostringstream out;
    out << std::quoted(text);
    return out.str();
}

std::string symbolLine(const Symbol& symbol)
{
    std::ostringstream out;
    out << asWord(symbol.spelling) << (symbol.on.empty() ? "" : " on " + asWord(symbol.on));
    if (symbol.name == "on" || symbol.name.starts_with('#'))
        out << ' ' << std::quoted(symbol.name);
    else if (!symbol.name.empty())
        out << ' ' << asWord(symbol.name);
    if (symbol.colour)
        out << " #" << std::hex << std::setfill('0') << std::setw(colourDigits) << *symbol.colour;
    return out.str();
}

} // namespace

std::string toText(Meaning meaning)
{
    static constexpr std::array names{"wall", "floor", "void", "start", "goal", "item", "key", "door"};
    return names[static_cast<std::size_t>(meaning)];
}

std::optional<Meaning> meaningNamed(std::string_view name)
{
    for (const Meaning meaning : allMeanings) {
        if (equalIgnoringCase(name, toText(meaning)))
            return meaning;
    }
    return std::nullopt;
}

Legend readLegend(std::string bytes)
{
    const Text text(std::move(bytes));
    Legend legend;
    int lines = 0;
    int version = 0;
    for (int number = 0; number < text.lineCount(); ++number) {
        if (const std::string_view content = trimmed(text.line(number));
            content.empty() || content.starts_with('#'))
            continue;
        LegendLine line(text, number);
        if (++lines > mostLegendLines)
            throw line.error(concat("a legend can have no more than ", mostLegendLines, " lines"));
        if (lines == 1)
            version = readLegendVersion(line);
        else if (version < 2 && isOfSecondVersion(line))
            throw line.error(
                concat("this line needs version 2; begin the legend with \"", legendKey, ": 2\""));
        else
            readLegendLine(line, legend);
    }
    for (const Symbol& symbol : legend.symbols) {
        if (const Symbol* item = legend.find(symbol.on);
            !symbol.on.empty() && (item == nullptr || item->meaning != Meaning::Item))
            throw ReadError(
                {}, concat("\"", symbol.spelling, "\" stands on \"", symbol.on, "\", which is no item"));
    }
    legend.isForPacmanFork() ? checkForkLegend(legend) : checkWallAndFloor(legend);
    return legend;
}

std::string legendText(const Legend& legend)
{
    std::string text = concat(legendKey, ": ", versionFor(legend), "\n");
    const auto add = [&text](std::string_view key, const std::string& value) {
        if (!value.empty())
            text += concat(key, ": ", value, "\n");
    };
    add("name", legend.name);
    for (const Symbol& symbol : legend.symbols)
        add(toText(symbol.meaning), symbolLine(symbol));
    add("keys", legend.keysAreSpent ? "spent" : "");
    for (const char symbol : legend.nodeSymbols)
        add("nodes", asWord({symbol}));
    for (const char symbol : legend.pathSymbols)
        add("paths", asWord({symbol}));
    add("others", legend.others);
    add("outside", legend.outsideIsVoid ? "void" : "");
    add("separator", legend.separator.empty() ? "" : asWord(legend.separator));
    for (const std::string& line : legend.header)
        add("header", line);
    add("extension", legend.extension.empty() ? "" : asWord(legend.extension));
    add("tile-size", legend.tileSize ? toText(*legend.tileSize) : "");
    for (std::vector<std::string> sign : legend.signs) {
        std::ranges::transform(sign, sign.begin(), asWord);
        add("sign", joined(sign, " "));
    }
    for (const Need& need : legend.needs)
        add("needs", concat(need.count, need.orMore ? "+ " : " ", need.what));
    add("needs", legend.needsClosedBorder ? "closed" : "");
    return text;
}

std::span<const Legend> builtInLegends()
{
    static const std::vector<Legend> legends = [] {
        // The files of resources/legends.
        const std::initializer_list<const char*> files{
#include <built_in_legends.inc>
        };
        std::vector<Legend> all;
        std::ranges::transform(files, std::back_inserter(all), readLegend);
        return all;
    }();
    return legends;
}

const Legend* builtInLegend(std::string_view name)
{
    const auto found = std::ranges::find(builtInLegends(), name, &Legend::name);
    return found != builtInLegends().end() ? &*found : nullptr;
}

const Legend* builtInLegendForExtension(std::string_view extension)
{
    const auto found = std::ranges::find(builtInLegends(), extension, &Legend::extension);
    return found != builtInLegends().end() && !extension.empty() ? &*found : nullptr;
}

} // namespace mazewright
