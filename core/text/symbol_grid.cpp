#include "core/text/symbol_grid.h"

#include "core/model/words.h"
#include "core/text/listed_levels.h"

#include <mazewright/level.h>

#include <bitset>
#include <functional>
#include <set>

// Finds which lines of a text are the rows of a level, before anything is known of what their symbols mean.
//
//     First level         has a word in it, so it is prose
//     5 3                 has none of the common symbols, so it is no row
//     #####               these three are of the usual width, and have common symbols:
//     #S G#               a run of rows, and so one level
//     #####
//
// If the text's own syntax lists its levels (source code, a Sokoban collection), that decides. Otherwise the
// spacing of symbols is guessed, and with it the usual width of a line and the symbols that are common in
// such lines. RowFinder then calls each line a row or not, gathers rows into runs, and trims captions off
// their ends. Each run of three rows or more is a level, and so is the longest.
//
// Each rule answers a way in which people's files were found to be laid out, and its number was chosen by
// trial on those files. docs/formats.md lists the rules; tests/core/found_files_test.cpp holds such layouts.

namespace mazewright {
namespace {

using Counts = std::map<std::string, int, std::less<>>;

// Judging a line by its start, and a file by some of its lines, keeps the cost of looking small.
constexpr std::size_t sampledBytes = 256;
constexpr std::size_t sampledLines = 128;
// Room for several of the largest levels in one file.
constexpr std::size_t maxLinesWithText = std::size_t{4} * Level::maxSide;

struct Line {
    int number = 0;
    std::string_view text;
    bool isProse = false;
    int width = 0;
};
using Rows = std::span<const Line>;

/// Words have few repeated letters; rows of letter symbols have many. So a word is three different letters or
/// more, which make over half of its length: "Level" is one, and "WWSWWG" is not.
bool hasWord(std::string_view text)
{
    std::bitset<26> letters;
    std::size_t length = 0;
    for (std::size_t at = 0; at <= std::min(text.size(), sampledBytes); ++at) {
        if (at < sampledBytes && isLetter(charAt(text, at))) {
            letters.set(static_cast<std::size_t>(upperCase(text[at]) - 'A'));
            ++length;
            continue;
        }
        if (letters.count() >= 3 && 2 * letters.count() > length)
            return true;
        letters.reset();
        length = 0;
    }
    return false;
}

/// Evenly spread. The step is odd, since a maze's rows take turns between rooms and walls.
std::vector<Line> sampleOf(Rows lines)
{
    std::vector<Line> spread;
    for (std::size_t at = 0; at < lines.size(); at += (lines.size() / sampledLines) | 1U)
        spread.push_back(lines[at]);
    return spread;
}

Counts countSymbols(Rows lines, const Spacing& spacing)
{
    Counts counts;
    for (const Line& line : lines) {
        std::size_t seen = 0;
        spacing.forEachSymbol(line.text, [&](std::string_view symbol) {
            ++counts[spacing.whole(symbol)];
            return ++seen < sampledBytes;
        });
    }
    return counts;
}

/// The commonest width of the lines that are no prose; of equals, the greatest.
int usualWidth(Rows lines)
{
    std::map<int, int> counts{{0, 0}};
    for (const Line& line : lines)
        counts[line.width] += line.isProse || line.width == 0 ? 0 : 1;
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](auto a, auto b) { return a.second < b.second; })
        ->first;
}

/// Tells rows from the text round them, by the symbols that most of the lines are made of.
struct RowFinder {
    const Spacing& spacing;
    int width = 0;
    std::set<std::string, std::less<>> common;

    /// How many of a line's symbols are of each sort. Blanks and markers are of none.
    struct Mix {
        int common = 0;
        int rare = 0;
        int rareKinds = 0;
        bool isBorder = false; ///< One symbol throughout, but for a way in and a way out.
        bool isWhole = false;  ///< The same, and two thirds of it are that symbol: too solid for a corridor.
    };

    [[nodiscard]] Mix mixOf(const Line& line) const
    {
        Mix mix;
        int commonest = 0;
        for (const auto& [symbol, count] : countSymbols({&line, 1}, spacing)) {
            if (trimmed(symbol).empty() || (!common.contains(symbol) && isOneOf(symbol[0], "SPA@GEFB")))
                continue;
            (common.contains(symbol) ? mix.common : mix.rare) += count;
            mix.rareKinds += static_cast<int>(!common.contains(symbol));
            commonest = std::max(commonest, count);
        }
        mix.isBorder = commonest > 0 && mix.common + mix.rare <= commonest + 2;
        mix.isWhole =
            mix.isBorder && 3 * commonest > 2 * (line.width - static_cast<int>(indentOf(line.text)));
        return mix;
    }

    /// `above` is the line before, if that was a row.
    [[nodiscard]] bool isRow(const Line& line, const Line* above) const
    {
        const bool isAsWide = line.width == width || (above != nullptr && line.width == above->width);
        if (isAsWide && (!line.isProse || (above != nullptr && line.text[0] == above->text[0])))
            return true;
        const Mix mix = mixOf(line);
        if (line.isProse)
            return (isAsWide || above != nullptr) && mix.common > 2 * mix.rare;
        const bool isRule = trimmed(line.text).find_first_not_of("-=~`") == std::string_view::npos;
        return (mix.common > 0 && !isRule) || (above != nullptr && mix.common + mix.rare == 0);
    }

    /// Such as "# v2", or a header that happens to be as wide as the grid, or on top, a size.
    [[nodiscard]] bool isCaption(const Line& line, Rows run) const
    {
        const Mix mix = mixOf(line);
        const int usual = usualWidth(run);
        const int lone = parseNumber<int>(trimmed(line.text)).value_or(Level::maxSide);
        const Size said = sizeInLine(line.text).value_or(Size{lone, lone});
        const bool isSize =
            std::min(said.rows, said.cols) <= std::max<std::ptrdiff_t>(usual, std::ssize(run));
        if (line.width == usual)
            return mix.rare >= mix.common && mix.rareKinds > 2;
        return mix.rare >= mix.common || trimmed(line.text) == "#" || (isSize && &line == run.data());
    }

    /// Text ends a run of rows, and so does a blank line between two borders.
    [[nodiscard]] std::vector<Rows> runsIn(Rows lines) const
    {
        std::vector<Rows> runs;
        for (const Line& line : lines) {
            const Line* above = !runs.empty() && &runs.back().back() + 1 == &line ? &line - 1 : nullptr;
            const bool isAfterGap = above != nullptr && runs.back().size() > 2 && !spacing.comments &&
                                    line.number > above->number + 1 && above->number == above[-1].number + 1;
            if (!isRow(line, above))
                continue;
            if (above == nullptr || (isAfterGap && mixOf(line).isWhole && mixOf(*above).isBorder))
                runs.emplace_back(&line, 0);
            runs.back() = {runs.back().data(), runs.back().size() + 1};
        }
        for (Rows& run : runs) {
            while (run.size() > 1 && (isCaption(run.front(), run) || isCaption(run.back(), run)))
                run = isCaption(run.front(), run) ? run.subspan(1) : run.first(run.size() - 1);
        }
        return runs;
    }

    /// Whether two runs are the halves of one grid, which a line of text has broken.
    [[nodiscard]] bool areHalves(Rows upper, Rows lower) const
    {
        const bool areTall = upper.size() > 2 && lower.size() > 2;
        const bool areLevels = areTall && mixOf(upper.back()).isBorder && mixOf(lower.front()).isBorder;
        return upper.back().width == lower.front().width &&
               ((&upper.back() + 2 == lower.data() && !areLevels) || (spacing.comments && areTall));
    }
};

/// Fills in the grid's lines, widths and sample from its rows.
void measure(Rows rows, SymbolGrid& grid)
{
    Spacing& spacing = grid.spacing;
    if (spacing.kind == Spacing::Kind::Packed && !spacing.quoted) {
        const auto indent = [](const Line& row) { return indentOf(row.text); };
        spacing.indent = indent(std::ranges::min(rows, {}, indent));
    }
    grid.sample = countSymbols(sampleOf(rows), spacing);
    grid.hasBlanks = grid.has(spacing.whole(""));
    for (const Line& row : rows) {
        grid.lines.push_back(row.number);
        grid.widths.push_back(spacing.indent > 0 ? spacing.count(row.text) : row.width);
    }
    grid.width = std::ranges::max(grid.widths);
    if (spacing.isTight() && !spacing.quoted) {
        for (const Line& row : rows) {
            // Trailing spaces that fill a row just to the width are floor.
            const std::string_view text = row.text.substr(std::min(spacing.indent, row.text.size()));
            grid.hasBlanks |= (std::ssize(text) == grid.width ? text : trimmedRight(text)).find(' ') !=
                              std::string_view::npos;
        }
    }
    if (!grid.hasBlanks && (spacing.kind != Spacing::Kind::Packed || spacing.comments))
        grid.width = usualWidth(rows);
}

std::vector<Line> linesWithText(const Text& text, const GridClues& clues)
{
    // A spreadsheet saves an empty row as its separators.
    const std::string empty = " \t" + (clues.spacing ? clues.spacing->separator : ",;");
    std::vector<Line> lines;
    for (int number = 0; number < text.lineCount(); ++number) {
        std::string_view line = clues.spacing ? text.line(number) : withoutCodeComment(text.line(number));
        line = line.substr(0, clues.comments ? line.find('#') : line.size());
        const bool isFloor =
            !lines.empty() && line.size() >= lines.back().text.size() && line.ends_with("  ");
        if (std::string_view rest = line;
            (isFloor || line.find_first_not_of(empty) != std::string_view::npos) &&
            std::ranges::count(clues.headerWords, takeWord(rest)) == 0)
            lines.push_back({number, line, hasWord(line)});
        if (lines.size() > maxLinesWithText)
            throw text.errorAt(number, 0, concat("there are more rows than the limit of ", Level::maxSide));
    }
    return lines;
}

/// Whether the line above gives the rows, the columns and the storeys, in any order.
bool announcesStoreys(std::string_view line, int rows, int storeys)
{
    std::vector<int> numbers;
    for (auto word = takeWord(line, " \t,x"); !word.empty(); word = takeWord(line, " \t,x"))
        numbers.push_back(parseNumber<int>(word).value_or(0));
    return numbers.size() == 3 && std::ranges::count(numbers, rows) > 0 &&
           std::ranges::count(numbers, storeys) > 0;
}

/// The storeys of a maze in three dimensions: blocks of one height, with blank lines between. One blank line
/// in the middle of a walled maze is only a slip.
std::vector<Rows> storeysIn(Rows run, const RowFinder& finder, std::string_view lineAbove)
{
    std::vector<Rows> storeys;
    for (const Line& line : run) {
        if (storeys.empty() || line.number > storeys.back().back().number + 1)
            storeys.emplace_back(&line, 0);
        storeys.back() = {storeys.back().data(), storeys.back().size() + 1};
    }
    const std::size_t height = storeys.front().size();
    if (storeys.size() == 1 || height < 2 ||
        std::ranges::any_of(storeys, [height](Rows storey) { return storey.size() != height; }))
        return {run};
    const bool isWalled = finder.mixOf(run.front()).isWhole && finder.mixOf(run.back()).isWhole;
    const bool areStoreys =
        announcesStoreys(lineAbove, static_cast<int>(height), static_cast<int>(storeys.size())) ||
        (height > 2 && (!isWalled || storeys.size() > 2));
    return areStoreys ? storeys : std::vector{run};
}

std::optional<SymbolGrid> listedGrid(const Text& text, const GridClues& clues)
{
    std::vector<ListedLevel> levels = levelsInCode(text);
    if (levels.empty())
        levels = levelsInLongStrings(text);
    if (levels.empty() && (!clues.spacing || clues.spacing->isTight()))
        levels = sokobanLevels(text);
    if (levels.empty())
        return std::nullopt;

    const int count = static_cast<int>(levels.size());
    const int number = std::min(clues.number, count - 1);
    const ListedLevel& level = levels[static_cast<std::size_t>(number)];
    SymbolGrid grid{.spacing = level.spacing, .number = number, .count = count, .isListed = true};
    std::vector<Line> rows;
    rows.reserve(level.lines.size());
    for (const int line : level.lines)
        rows.push_back({line, text.line(line), false, level.spacing.count(text.line(line))});
    measure(rows, grid);
    return grid;
}

} // namespace

bool SymbolGrid::hasOnly(std::string_view characters) const
{
    return std::ranges::all_of(sample, [characters](const auto& entry) {
        return entry.first.size() == 1 && isOneOf(entry.first.front(), characters);
    });
}

std::optional<SymbolGrid> findSymbolGrid(const Text& text, const GridClues& clues)
{
    if (std::optional<SymbolGrid> listed = clues.comments ? std::nullopt : listedGrid(text, clues))
        return listed;
    std::vector<Line> lines = linesWithText(text, clues);
    std::vector<std::string_view> plain;
    for (const Line& line : sampleOf(lines)) {
        if (!line.isProse && !trimmed(line.text).empty())
            plain.push_back(trimmedRight(line.text));
    }
    SymbolGrid grid{clues.spacing ? *clues.spacing : spacingOf(plain, clues.comments)};
    for (Line& line : lines)
        line.width = grid.spacing.count(line.text);
    std::erase_if(lines, [&](const Line& line) {
        return trimmed(line.text).empty() && grid.spacing.kind != Spacing::Kind::Packed;
    });

    // A symbol is common if it makes a 25th of the usual lines: more than any letter of a title does.
    RowFinder finder{grid.spacing, usualWidth(lines), {clues.symbols.begin(), clues.symbols.end()}};
    std::vector<Line> usual = sampleOf(lines);
    std::erase_if(usual, [&finder](const Line& line) { return line.isProse || line.width != finder.width; });
    for (const auto& [symbol, count] : countSymbols(usual, grid.spacing)) {
        if (count > 1 &&
            std::ptrdiff_t{25} * count >= std::ssize(usual) * std::min<int>(finder.width, sampledBytes))
            finder.common.insert(symbol);
    }

    std::vector<Rows> runs = finder.runsIn(lines);
    if (runs.empty())
        return std::nullopt;
    if (const auto upper = std::ranges::adjacent_find(runs, std::bind_front(&RowFinder::areHalves, &finder));
        upper != runs.end())
        grid.strayLine = (&upper->back() + 1)->number;
    const Rows longest = std::ranges::max(runs, {}, [](Rows run) { return run.size(); });
    std::erase_if(runs, [longest](Rows run) { return run.size() < 3 && run.data() != longest.data(); });
    if (runs.size() == 1 && !clues.comments)
        runs = storeysIn(longest, finder, longest.data() != lines.data() ? (longest.data() - 1)->text : "");
    grid.count = static_cast<int>(runs.size());
    grid.number = std::min(clues.number, grid.count - 1);

    const Rows rows = runs[static_cast<std::size_t>(grid.number)];
    measure(rows, grid);
    if (rows.data() != lines.data() && sizeInLine((rows.data() - 1)->text))
        grid.sizeLine = (rows.data() - 1)->number;
    return grid.width > 0 ? std::optional(std::move(grid)) : std::nullopt;
}

} // namespace mazewright
