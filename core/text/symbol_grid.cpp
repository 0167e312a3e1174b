#include "core/text/symbol_grid.h"

#include "core/model/words.h"
#include "core/text/encoding.h"

#include <mazewright/level.h>

#include <bitset>
#include <set>

namespace mazewright {
namespace {

using Counts = std::map<std::string, int, std::less<>>;

// Judging a line by its start, and a file by some of its lines, keeps the cost of looking small.
constexpr std::size_t sampledBytes = 256;
constexpr std::size_t sampledLines = 128;
constexpr std::size_t maxLinesWithText = std::size_t{4} * Level::maxSide;

struct Line {
    int number = 0;
    std::string_view text;
    bool isProse = false;
    int width = 0;
};
using Rows = std::span<const Line>;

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
        if (letters.count() >= 3 && 2 * letters.count() > length)
            return true;
        letters.reset();
        length = 0;
    }
    return false;
}

std::vector<Line> sampleOf(Rows lines, bool withProse)
{
    std::vector<Line> kept;
    std::ranges::copy_if(lines, std::back_inserter(kept),
                         [withProse](const Line& line) { return withProse || !line.isProse; });
    std::vector<Line> spread(std::min(kept.size(), sampledLines));
    for (std::size_t pick = 0; pick < spread.size(); ++pick)
        spread[pick] = kept[pick * (kept.size() - 1) / std::max<std::size_t>(spread.size() - 1, 1)];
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

int widthOf(std::string_view line, const Spacing& spacing)
{
    if (const std::string_view body = spacing.body(line); spacing.isTight())
        return static_cast<int>(countCharacters(body.substr(std::min(spacing.indent, body.size()))));
    int count = 0;
    spacing.forEachSymbol(line, [&count](std::string_view) { return ++count <= Level::maxSide; });
    return count;
}

int usualWidth(Rows lines)
{
    std::map<int, int> counts;
    for (const Line& line : lines)
        counts[line.width] += line.isProse ? 0 : 1;
    return std::max_element(counts.rbegin(), counts.rend(),
                            [](auto a, auto b) { return a.second < b.second; })
        ->first;
}

/// Tells rows from the text round them, by the symbols that most of the lines are made of.
class RowFinder {
public:
    RowFinder(Rows lines, const Spacing& spacing, const GridClues& clues)
        : lines_(lines),
          spacing_(spacing),
          width_(usualWidth(lines)),
          common_(clues.symbols.begin(), clues.symbols.end())
    {
        // A title of one line among the five or so of a small level stays under this share.
        constexpr int rarestShare = 25;
        std::vector<Line> usual = sampleOf(lines, false);
        std::erase_if(usual, [this](const Line& line) { return line.width != width_; });
        const Counts counts = countSymbols(usual, spacing);
        int total = 0;
        for (const auto& [symbol, count] : counts)
            total += symbol == " " ? 0 : count;
        for (const auto& [symbol, count] : counts) {
            if (rarestShare * count >= total && count > 1)
                common_.insert(symbol);
        }
    }

    /// Runs of rows. Text ends one, and so does a blank line between two borders.
    [[nodiscard]] std::vector<Rows> runs() const
    {
        std::vector<Rows> runs;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const Line& line = lines_[at];
            const bool followsRow = !runs.empty() && &runs.back().back() + 1 == &line;
            if (!isRow(line, followsRow ? &runs.back().back() : nullptr))
                continue;
            if (followsRow && !startsAnother(line, runs.back()))
                runs.back() = {runs.back().data(), runs.back().size() + 1};
            else
                runs.push_back(lines_.subspan(at, 1));
        }
        for (Rows& run : runs) {
            const int width = usualWidth(run);
            while (run.size() > 1 && (isCaption(run.front(), width) || isSize(run.front(), width, run)))
                run = run.subspan(1);
            while (run.size() > 1 && isCaption(run.back(), width))
                run = run.first(run.size() - 1);
        }
        return runs;
    }

    /// Whether it is one symbol throughout, but for a way in and a way out.
    [[nodiscard]] bool isBorder(const Line& line) const
    {
        const Mix mix = mixOf(line);
        return mix.common + mix.rare + mix.markers <= mix.commonest + 2;
    }

private:
    /// How many of a line's symbols are of each sort. Blanks do not count.
    struct Mix {
        int common = 0;
        int markers = 0;
        int rare = 0;
        int rareKinds = 0;
        int commonest = 0;
    };

    [[nodiscard]] Mix mixOf(const Line& line) const
    {
        Mix mix;
        for (const auto& [symbol, count] : countSymbols({&line, 1}, spacing_)) {
            if (trimmed(symbol).empty())
                continue;
            const bool isMarker = symbol.size() == 1 && isOneOf(symbol.front(), "SPA@GEFB");
            const bool isRare = !common_.contains(symbol) && !isMarker;
            (isRare ? mix.rare : common_.contains(symbol) ? mix.common : mix.markers) += count;
            mix.rareKinds += static_cast<int>(isRare);
            mix.commonest = std::max(mix.commonest, count);
        }
        return mix;
    }

    [[nodiscard]] bool isRow(const Line& line, const Line* above) const
    {
        const std::string_view text = trimmed(spacing_.body(line.text));
        const bool isAsWide =
            line.width == (above != nullptr ? above->width : width_) || line.width == width_;
        if (line.isProse) {
            const std::string_view side =
                above != nullptr ? firstCharacter(trimmed(spacing_.body(above->text))) : "";
            const Mix mix = mixOf(line);
            return (!side.empty() && text.starts_with(side) && (isAsWide || text.ends_with(side))) ||
                   (isAsWide && mix.common > 2 * mix.rare);
        }
        if (isAsWide)
            return true;
        const bool isRule = text.size() > 2 && isOneOf(text.front(), "-=~`") &&
                            text.find_first_not_of(text.front()) == std::string_view::npos;
        const Mix mix = mixOf(line);
        return !isRule && (mix.common > 0 || (above != nullptr && mix.rare == 0 && mix.markers > 0));
    }

    [[nodiscard]] bool startsAnother(const Line& line, Rows run) const
    {
        const Line& last = run.back();
        return !spacing_.comments && run.size() > 2 && line.number > last.number + 1 &&
               last.number == run[run.size() - 2].number + 1 && !isFloorRow(line.text.data(), last) &&
               isBorder(line) && isBorder(last);
    }

    /// Whether there are enough blanks between the end of a row and `next` to be a row themselves.
    static bool isFloorRow(const char* next, const Line& row)
    {
        const std::string_view between(row.text.data() + row.text.size(), next);
        return std::ranges::count(between, ' ') >= row.width;
    }

    /// Such as "# v2", or a header that happens to be as wide as the grid.
    [[nodiscard]] bool isCaption(const Line& line, int width) const
    {
        const Mix mix = mixOf(line);
        if (line.width == width)
            return mix.rare >= mix.common && mix.rareKinds > 2;
        return mix.rare >= mix.common || (trimmed(line.text) == "#" && width > 4);
    }

    /// One or two numbers that could count or name the grid's rows and columns.
    static bool isSize(const Line& line, int width, Rows run)
    {
        const int lone = parseNumber<int>(trimmed(line.text)).value_or(0);
        const Size size = sizeInLine(line.text).value_or(Size{lone, lone});
        return line.width != width && size.rows > 0 &&
               std::min(size.rows, size.cols) <= std::max(width, static_cast<int>(run.size()));
    }

    Rows lines_;
    const Spacing& spacing_;
    int width_;
    std::set<std::string, std::less<>> common_;
};

/// The longest run, and those of three rows or more that start with a border as it does.
std::vector<Rows> levelsAmong(const std::vector<Rows>& runs, const RowFinder& finder)
{
    const Rows longest = *std::ranges::max_element(runs, {}, [](Rows run) { return run.size(); });
    std::vector<Rows> levels;
    std::ranges::copy_if(runs, std::back_inserter(levels), [&](Rows run) {
        return run.data() == longest.data() ||
               (run.size() > 2 && finder.isBorder(run.front()) == finder.isBorder(longest.front()));
    });
    return levels;
}

/// A line of text that has broken one grid in two.
std::optional<ReadError> findStrayLine(const Text& text, const std::vector<Rows>& runs,
                                       const RowFinder& finder, bool holdsOneGrid)
{
    for (std::size_t next = 1; next < runs.size(); ++next) {
        const Line& above = runs[next - 1].back();
        const Line& below = runs[next].front();
        const bool areLevels = runs[next - 1].size() > 2 && runs[next].size() > 2;
        const bool isWedged =
            &above + 2 == &below && !(areLevels && finder.isBorder(above) && finder.isBorder(below));
        if (above.width == below.width && (isWedged || (holdsOneGrid && areLevels)))
            return text.errorAt((&above + 1)->number, 0,
                                "this line is not a row of the grid, yet there are rows above and below it");
    }
    return std::nullopt;
}

void measure(const Text& text, Rows rows, SymbolGrid& grid)
{
    Spacing& spacing = grid.spacing;
    const bool isPacked = spacing.kind == Spacing::Kind::Packed;
    if (isPacked && !spacing.quoted) {
        spacing.indent =
            indentOf(std::ranges::min(rows, {}, [](const Line& row) { return indentOf(row.text); }).text);
        spacing.indent -=
            spacing.symbolWidth > 1 ? spacing.indent % (spacing.symbolWidth + spacing.separator.size()) : 0;
    }
    grid.sample = countSymbols(sampleOf(rows, true), spacing);
    grid.hasBlanks = grid.has(spacing.whole(""));

    std::vector<Line> measured(rows.begin(), rows.end());
    for (Line& row : measured) {
        row.width = spacing.indent > 0 ? widthOf(row.text, spacing) : row.width;
        grid.width = std::max(grid.width, row.width);
        grid.hasBlanks =
            grid.hasBlanks ||
            (spacing.isTight() && spacing.body(row.text).find(' ', spacing.indent) != std::string_view::npos);
    }
    const auto isWideBlank = [&](int line) {
        return isPacked && trimmed(text.line(line)).empty() && std::ssize(text.line(line)) >= grid.width;
    };
    for (int line = rows.front().number; spacing.isTight() && line < rows.back().number; ++line) {
        // Trailing spaces fill a short row just to the width, if they are floor.
        grid.hasBlanks = grid.hasBlanks ||
                         (text.line(line).size() == spacing.indent + static_cast<std::size_t>(grid.width) &&
                          text.line(line).ends_with(' '));
    }
    if (!grid.hasBlanks && (!isPacked || spacing.comments))
        grid.width = usualWidth(measured);

    for (const Line& row : measured) {
        for (int line = grid.lines.empty() ? row.number : grid.lines.back() + 1; line < row.number; ++line) {
            if (grid.hasBlanks && isWideBlank(line))
                grid.lines.push_back(line);
        }
        grid.lines.push_back(row.number);
        if (grid.hasBlanks || row.width == grid.width)
            continue;
        grid.shortLines.push_back(row.number);
        if ((!isPacked || spacing.comments) && !grid.fault)
            grid.fault = text.errorAt(row.number, trimmedRight(row.text).size(),
                                      concat("this row has ", counted(row.width, "symbol"),
                                             ", but the others have ", grid.width,
                                             row.number == rows.back().number && row.width < grid.width
                                                 ? "; the file may be cut off"
                                                 : ""));
    }
}

std::vector<Line> linesWithText(const Text& text, const GridClues& clues)
{
    // A spreadsheet saves an empty row as its separators.
    const std::string empty = " \t" + (clues.spacing ? clues.spacing->separator : ",;");
    std::vector<Line> lines;
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view whole = text.line(number);
        const std::string_view line = clues.comments  ? whole.substr(0, whole.find('#'))
                                      : clues.spacing ? whole
                                                      : withoutCodeComment(whole);
        std::string_view rest = line;
        if (line.find_first_not_of(empty) != std::string_view::npos &&
            std::ranges::count(clues.headerWords, takeWord(rest)) == 0)
            lines.push_back({number, line, hasWord(line)});
        if (lines.size() > maxLinesWithText)
            throw text.errorAt(number, 0, concat("there are more rows than the limit of ", Level::maxSide));
    }
    return lines;
}

} // namespace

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

std::optional<SymbolGrid> findSymbolGrid(const Text& text, const GridClues& clues)
{
    std::vector<Line> lines = linesWithText(text, clues);
    if (lines.empty())
        return std::nullopt;
    std::vector<std::string_view> starts;
    for (const Line& line : sampleOf(lines, false)) {
        const bool isWhole =
            line.text.size() <= sampledBytes || line.text.find('"') != std::string_view::npos;
        starts.push_back(trimmedRight(isWhole ? line.text : line.text.substr(0, sampledBytes)));
    }
    SymbolGrid grid{clues.spacing ? *clues.spacing : spacingOf(starts, clues.comments)};
    for (Line& line : lines)
        line.width = widthOf(line.text, grid.spacing);

    const RowFinder finder(lines, grid.spacing, clues);
    const std::vector<Rows> runs = finder.runs();
    if (runs.empty())
        return std::nullopt;
    const std::vector<Rows> levels = levelsAmong(runs, finder);
    grid.count = static_cast<int>(levels.size());
    grid.number = std::min(clues.number, grid.count - 1);
    grid.fault = findStrayLine(text, runs, finder, clues.comments);
    const Rows rows = levels[static_cast<std::size_t>(grid.number)];
    measure(text, rows, grid);
    if (rows.data() != lines.data() && sizeInLine((rows.data() - 1)->text))
        grid.sizeLine = (rows.data() - 1)->number;
    return grid.width > 0 ? std::optional(std::move(grid)) : std::nullopt;
}

} // namespace mazewright
