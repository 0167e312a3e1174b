#include "core/text/symbol_grid.h"

#include "core/model/words.h"

#include <mazewright/level.h>

#include <bitset>
#include <span>

namespace mazewright {
namespace {

using Kind = Spacing::Kind;
using Counts = std::map<std::string, int, std::less<>>;

// Judging a line by its start, and a file by some of its lines, keeps the cost of looking small.
constexpr std::size_t sampledBytes = 256;
constexpr std::size_t sampledLines = 128;
constexpr std::size_t maxLinesWithText = std::size_t{4} * Level::maxSide;

struct Line {
    int number = 0;
    std::string_view body;
    bool isProse = false;
    int width = 0;
    bool isBetweenLines = false; ///< Whether it has text above and below it, and neither is prose.
};

bool isBlankSymbol(std::string_view symbol)
{
    return symbol.empty() || symbol == " ";
}

/// Words have few repeated letters; rows of letter symbols have many.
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
        if (length >= 3 && letters.count() >= 3 && 2 * letters.count() > length)
            return true;
        letters.reset();
        length = 0;
    }
    return false;
}

template <class Keep>
std::vector<Line> sampleOf(std::span<const Line> lines, Keep keep)
{
    std::vector<Line> kept;
    std::ranges::copy_if(lines, std::back_inserter(kept), keep);
    if (kept.size() <= sampledLines)
        return kept;
    std::vector<Line> spread(sampledLines);
    for (std::size_t pick = 0; pick < sampledLines; ++pick)
        spread[pick] = kept[pick * (kept.size() - 1) / (sampledLines - 1)];
    return spread;
}

Counts countSymbols(std::span<const Line> lines, const Spacing& spacing)
{
    Counts counts;
    for (const Line& line : lines) {
        std::size_t seen = 0;
        spacing.forEachSymbol(line.body, [&](std::string_view symbol) {
            ++counts[isBlankSymbol(symbol) ? " " : std::string(symbol)];
            return ++seen < sampledBytes;
        });
    }
    return counts;
}

std::string commonest(const Counts& counts)
{
    const auto found =
        std::ranges::max_element(counts, [](const auto& a, const auto& b) { return a.second < b.second; });
    return found == counts.end() ? std::string() : found->first;
}

bool looksSpaced(const Line& line)
{
    std::string_view rest = line.body.substr(0, sampledBytes);
    int words = 0;
    int longWords = 0;
    for (auto word = takeWord(rest); !word.empty(); word = takeWord(rest), ++words)
        longWords +=
            static_cast<int>(firstCharacter(word) != word && !(word.size() < 3 && parseNumber<int>(word)));
    return words >= 2 && 8 * longWords <= words;
}

/// Whether a picture that has a space at every second place is all the same a packed maze, with no wall that
/// runs across. It is if it has a post at every corner of a room, and would be open at the sides otherwise.
bool isMazeOfPosts(std::span<const Line> lines)
{
    const std::string_view top = lines.front().body;
    const auto isPostLine = [&](const Line& line) {
        return (line.number - lines.front().number) % 2 == 1 || line.body == top;
    };
    const auto isOpenAtSide = [top](const Line& line) {
        return line.body.size() < top.size() || indentOf(line.body) > indentOf(top);
    };
    const int rows = lines.back().number - lines.front().number + 1;
    return rows % 2 == 1 && top.find("  ", indentOf(top)) == std::string_view::npos &&
           std::ranges::all_of(lines, isPostLine) &&
           (rows > 3 || std::ssize(lines) < rows || std::ranges::any_of(lines, isOpenAtSide));
}

/// The spacing of a text that has nothing but the symbols that `blocks`, `berkeley` or `csv` are written in.
/// Every line of such a text is a row, however few walls it has.
std::optional<Spacing> spacingOfPlainGrid(std::span<const Line> lines)
{
    const auto hasOnly = [lines](std::string_view symbols) {
        return std::ranges::all_of(lines, [symbols](const Line& line) {
            return trimmed(line.body).substr(0, sampledBytes).find_first_not_of(symbols) ==
                   std::string_view::npos;
        });
    };
    const auto hasCommas = [](const Line& line) { return charAt(trimmed(line.body), 1) == ','; };
    if (hasOnly("01SG,") && std::ranges::all_of(lines, hasCommas))
        return Spacing{Kind::Delimited, ','};
    if (!hasOnly("# SG") && !hasOnly("% P.o"))
        return std::nullopt;
    const auto isPacked = [margin = indentOf(lines.front().body)](const Line& line) {
        for (std::size_t at = 1 - margin % 2; at < line.body.size(); at += 2) {
            if (!isBlank(line.body[at]))
                return true;
        }
        return false;
    };
    return std::ranges::any_of(lines, isPacked) || isMazeOfPosts(lines) ? std::optional(Spacing{})
                                                                        : std::nullopt;
}

Spacing spacingOf(std::span<const Line> lines, Comments comments)
{
    const auto sample = sampleOf(lines, [](const Line& line) { return !line.isProse; });
    const auto most = [&sample](auto test) {
        return 2 * std::ranges::count_if(sample, test) > std::ssize(sample);
    };
    Spacing spacing{.comments = comments == Comments::AfterHash};

    for (const char separator : {',', ';'}) {
        const auto isDelimited = [separator](const Line& line) {
            const std::string_view start = trimmed(line.body).substr(0, sampledBytes);
            const auto count = static_cast<std::size_t>(std::ranges::count(start, separator));
            return count > 0 && 6 * (count + 1) >= start.size();
        };
        if (most(isDelimited))
            return {Kind::Delimited, separator, 0, spacing.comments};
    }
    if (!most(looksSpaced))
        return spacing;

    // "# # #" is also a row of a packed maze, which its border gives away.
    const Spacing spaced{Kind::Spaced, ' ', 0, spacing.comments};
    const std::string symbol = commonest(countSymbols(sampleOf(sample, looksSpaced), spaced));
    const auto isPackedRow = [&](const Line& line) {
        const auto isAsWide = [&line](const Line& other) {
            return looksSpaced(other) && other.body.size() <= line.body.size() + 1 &&
                   line.body.size() <= other.body.size() + 1;
        };
        return !looksSpaced(line) && line.body.find(symbol + symbol + symbol) != std::string_view::npos &&
               std::ranges::any_of(sample, isAsWide);
    };
    if (std::ranges::any_of(sample, isPackedRow))
        return spacing;

    spacing = spaced;
    const auto contains = [](std::string_view part) {
        return [part](const Line& line) {
            return looksSpaced(line) && trimmed(line.body).find(part) != std::string_view::npos;
        };
    };
    if (most(contains("\t"))) {
        spacing.separator = '\t';
        if (!spacing.comments && std::ranges::any_of(sample, contains("\t\t")))
            spacing.kind = Kind::Delimited;
    } else if (!spacing.comments && std::ranges::any_of(sample, contains("   ")) &&
               std::ranges::any_of(sample, contains(symbol + " " + symbol))) {
        spacing.kind = Kind::Alternate;
    }
    return spacing;
}

int widthOf(std::string_view body, const Spacing& spacing)
{
    if (spacing.kind == Kind::Packed)
        return static_cast<int>(countCharacters(body.substr(std::min(spacing.indent, body.size()))));
    int count = 0;
    spacing.forEachSymbol(body, [&count](std::string_view) { return ++count <= Level::maxSide; });
    return count;
}

int usualWidth(std::span<const Line> lines)
{
    std::map<int, int> counts;
    for (const Line& line : lines)
        counts[line.width] += line.isProse ? 0 : 1;
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](auto a, auto b) { return a.second < b.second; })
        ->first;
}

/// Tells rows from the text round them, by the symbols that the lines of the usual width are made of.
class RowJudge {
public:
    RowJudge(std::span<const Line> lines, const Spacing& spacing)
        : spacing_(spacing), width_(usualWidth(lines))
    {
        common_ = countSymbols(
            sampleOf(lines, [this](const Line& line) { return !line.isProse && line.width == width_; }),
            spacing);
        common_.erase(" ");
        int total = 0;
        for (const auto& [symbol, count] : common_)
            total += count;
        std::erase_if(common_, [total](const auto& entry) { return 25 * entry.second < total; });
    }

    [[nodiscard]] int width() const { return width_; }

    [[nodiscard]] bool isRow(const Line& line) const
    {
        int own = 0;
        int foreign = 0;
        int seen = 0;
        spacing_.forEachSymbol(line.body, [&](std::string_view symbol) {
            if (!isBlankSymbol(symbol))
                ++(common_.contains(symbol) ? own : foreign);
            return ++seen < 64;
        });
        if (line.isProse)
            return line.width == width_ && own > foreign;
        if (line.isBetweenLines && line.width <= width_ && hasOnlyMarkers(line))
            return true;
        if (line.width == width_)
            return 2 * foreign <= seen || isGameRow(line);
        const std::string_view text = trimmed(line.body);
        const bool isRule =
            isOneOf(text.front(), "-=~`") && text.find_first_not_of(text.front()) == std::string_view::npos;
        if (isRule || sizeInLine(text))
            return false;
        // A long row may be one wall, a start and a goal. A short line like that is a comment, such as "#
        // v2".
        const int wallsNeeded = line.width > width_ / 2 + 2 && foreign <= 2 ? 1 : std::max(foreign, 1);
        return (own >= wallsNeeded && foreign <= std::max(2, seen / 5)) || isGameRow(line);
    }

private:
    /// Whether all that is rare on the line is a start or a goal. A row needs no wall.
    [[nodiscard]] bool hasOnlyMarkers(const Line& line) const
    {
        bool onlyMarkers = true;
        spacing_.forEachSymbol(line.body.substr(0, sampledBytes), [&](std::string_view symbol) {
            onlyMarkers = isBlankSymbol(symbol) || common_.contains(symbol) ||
                          (symbol.size() == 1 && isOneOf(symbol.front(), "SPA@GEFB."));
            return onlyMarkers;
        });
        return onlyMarkers;
    }

    /// A level of the game has a score of symbols, and some rows have none of the common ones.
    [[nodiscard]] bool isGameRow(const Line& line) const
    {
        return spacing_.comments &&
               line.body.find_first_not_of("Xxo+Pn.p-|=0123456789 \t") == std::string_view::npos &&
               looksSpaced(line);
    }

    Spacing spacing_;
    int width_;
    Counts common_;
};

/// Runs of rows. Blank lines do not end a run; other text does.
std::vector<std::span<const Line>> runsOfRows(std::span<const Line> lines, const RowJudge& judge)
{
    std::vector<std::span<const Line>> runs;
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last =
            std::find_if_not(first, lines.end(), [&judge](const Line& line) { return judge.isRow(line); });
        if (last != first)
            runs.emplace_back(first, last);
        first = last == lines.end() ? last : last + 1;
    }
    return runs;
}

/// Drops what passes for a row at either end but is too narrow to be one, such as an empty comment.
std::span<const Line> withoutStubs(std::span<const Line> rows, int width)
{
    const auto isStub = [width](const Line& line) { return width > 4 && trimmed(line.body) == "#"; };
    while (rows.size() > 1 && isStub(rows.front()))
        rows = rows.subspan(1);
    return rows;
}

std::optional<ReadError> findSecondGrid(const Text& text, std::span<const std::span<const Line>> runs,
                                        std::span<const Line> rows, const RowJudge& judge,
                                        const Spacing& spacing)
{
    for (const auto run : runs) {
        const auto full =
            std::ranges::count_if(run, [&](const Line& line) { return line.width == judge.width(); });
        const bool isAbove = run.back().number < rows.front().number;
        if (full == 0 || (!isAbove && run.front().number <= rows.back().number))
            continue;
        const Line& between = *((isAbove ? run : rows).data() + (isAbove ? run : rows).size());
        const bool isNextDoor = &between + 1 == (isAbove ? rows : run).data();
        if (full > 2 || (isNextDoor && between.width * 2 > judge.width() && !between.isProse))
            return text.errorAt(between.number, 0,
                                "this line is not a row of the grid, yet there are rows above and below it");
    }
    const auto isBorder = [&spacing](const Line& line) {
        return countSymbols({&line, 1}, spacing).size() == 1;
    };
    for (std::size_t row = 2; row + 1 < rows.size() && !spacing.comments; ++row) {
        // Spaces as wide as the grid are a row of floor, and no gap.
        const bool afterGap = rows[row].number > rows[row - 1].number + 1 &&
                              rows[row - 1].number == rows[row - 2].number + 1 &&
                              text.line(rows[row].number - 1).size() < rows[row].body.size();
        if (afterGap && isBorder(rows[row]) && isBorder(rows[row - 1]))
            return text.errorAt(rows[row].number, 0, "a second grid starts here; keep one maze in a file");
    }
    return std::nullopt;
}

ReadError raggedRow(const Text& text, const Line& row, int width, bool isLast)
{
    return text.errorAt(row.number, row.body.size(),
                        concat("this row has ", counted(row.width, "symbol"), ", but the others have ", width,
                               isLast && row.width < width ? "; the file may be cut off" : ""));
}

void measure(const Text& text, std::span<const Line> rows, SymbolGrid& grid)
{
    Spacing& spacing = grid.spacing;
    const bool isPositional = spacing.kind == Kind::Packed || spacing.kind == Kind::Alternate;
    if (isPositional) {
        spacing.indent = Text::maxLineBytes;
        for (const Line& row : rows)
            spacing.indent = std::min(spacing.indent, indentOf(row.body));
    }
    grid.sample = countSymbols(sampleOf(rows, [](const Line&) { return true; }), spacing);
    grid.hasBlanks = grid.has(" ");

    std::vector<Line> measured(rows.begin(), rows.end());
    for (Line& row : measured) {
        row.width = spacing.indent > 0 ? widthOf(row.body, spacing) : row.width;
        grid.width = std::max(grid.width, row.width);
        grid.hasBlanks = grid.hasBlanks || (spacing.kind == Kind::Packed &&
                                            row.body.find(' ', spacing.indent) != std::string_view::npos);
    }
    for (int line = rows.front().number; spacing.kind == Kind::Packed && line < rows.back().number; ++line) {
        const bool isAsWide = text.line(line).size() == spacing.indent + static_cast<std::size_t>(grid.width);
        grid.hasBlanks = grid.hasBlanks || (isAsWide && trimmed(text.line(line)).empty());
    }
    if (!grid.hasBlanks)
        grid.width = usualWidth(measured);

    for (const Line& row : measured) {
        // A line of nothing but spaces, as wide as the grid, is a row of floor.
        for (int line = grid.lines.empty() ? row.number : grid.lines.back() + 1; line < row.number; ++line) {
            if (isPositional && grid.hasBlanks && std::ssize(text.line(line)) >= grid.width)
                grid.lines.push_back(line);
        }
        grid.lines.push_back(row.number);
        if (!grid.hasBlanks && row.width != grid.width && !grid.fault)
            grid.fault = raggedRow(text, row, grid.width, row.number == rows.back().number);
    }
}

} // namespace

std::string_view Spacing::takeSymbol(std::string_view& rest) const
{
    if (kind == Kind::Spaced) {
        rest.remove_prefix(indentOf(rest));
        const std::string_view word =
            rest.substr(0, static_cast<std::size_t>(std::ranges::find_if(rest, isBlank) - rest.begin()));
        rest.remove_prefix(word.size());
        return word;
    }
    if (kind == Kind::Delimited) {
        std::string_view field =
            rest.substr(0, static_cast<std::size_t>(std::ranges::find(rest, separator) - rest.begin()));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
        while (field.size() > 1 && isOneOf(field.front(), wrapping))
            field.remove_prefix(1);
        while (field.size() > 1 && isOneOf(field.back(), wrapping))
            field.remove_suffix(1);
        return field == "\"" ? field.substr(1) : field;
    }
    const std::string_view symbol = firstCharacter(rest);
    rest.remove_prefix(symbol.size());
    if (kind == Kind::Alternate && rest.starts_with(' '))
        rest.remove_prefix(1);
    return symbol;
}

bool SymbolGrid::hasOnly(std::string_view characters) const
{
    return std::ranges::all_of(sample, [characters](const auto& entry) {
        return entry.first.size() == 1 && isOneOf(entry.first.front(), characters);
    });
}

std::optional<Size> sizeInLine(std::string_view line)
{
    constexpr std::string_view separators = " \t,;xX";
    const auto rows = parseNumber<int>(takeWord(line, separators));
    const auto cols = parseNumber<int>(takeWord(line, separators));
    if (!rows || !cols || *rows < 1 || *cols < 1 || !takeWord(line, separators).empty())
        return std::nullopt;
    return Size{*rows, *cols};
}

std::optional<SymbolGrid> findSymbolGrid(const Text& text, Comments comments)
{
    SymbolGrid grid;
    grid.spacing.comments = comments == Comments::AfterHash;
    std::vector<Line> lines;
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view body = grid.spacing.body(text.line(number));
        if (body.find_first_not_of(" \t,;") != std::string_view::npos)
            lines.push_back({number, body, hasWord(body)});
        if (lines.size() > maxLinesWithText)
            throw text.errorAt(number, 0, concat("there are more rows than the limit of ", Level::maxSide));
    }
    if (lines.empty())
        return std::nullopt;

    const auto plain = grid.spacing.comments ? std::nullopt : spacingOfPlainGrid(lines);
    grid.spacing = plain ? *plain : spacingOf(lines, comments);
    for (std::size_t at = 0; at < lines.size(); ++at) {
        lines[at].width = widthOf(lines[at].body, grid.spacing);
        lines[at].isBetweenLines =
            at > 0 && at + 1 < lines.size() && !lines[at - 1].isProse && !lines[at + 1].isProse;
    }
    const RowJudge judge(lines, grid.spacing);
    const auto runs = plain ? std::vector{std::span<const Line>(lines)} : runsOfRows(lines, judge);
    if (runs.empty())
        return std::nullopt;

    const auto longest = *std::ranges::max_element(runs, [](auto a, auto b) { return a.size() < b.size(); });
    const auto rows = withoutStubs(longest, judge.width());
    grid.fault = findSecondGrid(text, runs, rows, judge, grid.spacing);
    measure(text, rows, grid);
    if (rows.data() != lines.data() && sizeInLine((rows.data() - 1)->body))
        grid.sizeLine = (rows.data() - 1)->number;
    return grid.width > 0 ? std::optional(std::move(grid)) : std::nullopt;
}

} // namespace mazewright
