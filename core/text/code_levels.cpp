#include "core/text/listed_levels.h"

#include <mazewright/level.h>

#include <algorithm>
#include <functional>
#include <map>

// A level in a program is three or more lines in a row that are each a string, or each a list of short
// values. So is many another table, and those are told apart by their symbols.

namespace mazewright {
namespace {

constexpr int fewestRowsInCode = 3;
/// Enough of a line to know it by. A large level has many long ones.
constexpr std::size_t startOfLine = 256;

const Spacing strings{.quoted = true};
const Spacing lists{Spacing::Kind::Delimited, ","};

bool isRemark(std::string_view line)
{
    line = trimmed(line);
    return line.empty() || line.starts_with("//") || line.starts_with("# ") || line.starts_with("/*");
}

bool isListOfValues(std::string_view line)
{
    constexpr std::size_t longestValue = 5;
    int values = 0;
    bool areShort = true;
    lists.forEachSymbol(line, [&](std::string_view value) {
        areShort = value.size() <= longestValue &&
                   (value.size() == 1 || value.find_first_of("();=") == std::string_view::npos);
        return areShort && ++values < 8;
    });
    return areShort && values >= 3;
}

/// How the line would be split as a row, or null if it is none.
const Spacing* spacingInCode(std::string_view line)
{
    const std::string_view start = line.substr(0, startOfLine);
    if (start.find_first_of("\"',") == std::string_view::npos)
        return nullptr;
    // One value of a list may be a string too.
    const std::string_view string = strings.body(line);
    const auto commasIn = [](std::string_view text) { return std::ranges::count(text, ','); };
    if (string.size() >= 3 && commasIn(withoutCodeComment(line)) - commasIn(string) < 3)
        return &strings;
    return isListOfValues(line) ? &lists : nullptr;
}

/// As wide from row to row, or a ragged one with a wall all down its side; and of few symbols, as prose and
/// tables of colours are not.
bool looksLikeLevel(const Text& text, const ListedLevel& level)
{
    std::map<int, int> widths;
    std::map<std::string_view, int> counts;
    int all = 0;
    for (const int number : level.lines) {
        ++widths[level.spacing.count(text.line(number))];
        std::size_t seen = 0;
        level.spacing.forEachSymbol(text.line(number), [&](std::string_view symbol) {
            ++counts[symbol];
            ++all;
            return ++seen < startOfLine;
        });
    }
    std::vector<int> commonest(3);
    for (const auto& [symbol, count] : counts)
        commonest.push_back(count);
    std::ranges::sort(commonest, std::greater());
    // As in looksLikeBlocks(): wall, floor and one item are most of a level, or its tiles' numbers repeat.
    const bool hasFewSymbols =
        10 * (commonest[0] + commonest[1] + commonest[2]) >= 7 * all ||
        (level.spacing.kind == Spacing::Kind::Delimited && 2 * std::ssize(counts) < all);
    const std::ptrdiff_t alike =
        std::ranges::max_element(widths, {}, [](const auto& entry) { return entry.second; })->second;
    return std::ssize(level.lines) >= fewestRowsInCode && counts.size() >= 2 && hasFewSymbols &&
           3 * alike >= std::ssize(level.lines);
}

/// Without the small tables, such as directions and sprites, that a program has beside its levels.
std::vector<ListedLevel> likelyLevels(const Text& text, std::vector<ListedLevel> found)
{
    std::erase_if(found, [&text](const ListedLevel& level) { return !looksLikeLevel(text, level); });
    const auto areaOf = [&text](const ListedLevel& level) {
        return std::ssize(level.lines) * level.spacing.count(text.line(level.lines[level.lines.size() / 2]));
    };
    const std::ptrdiff_t largest = found.empty() ? 0 : areaOf(std::ranges::max(found, {}, areaOf));
    constexpr std::ptrdiff_t tableArea = 16; // Four by four, as a falling block is.
    std::erase_if(
        found, [&](const ListedLevel& level) { return areaOf(level) <= tableArea && largest > tableArea; });
    return found;
}

/// Whether its rows stand in brackets, or in a statement. Those of a spreadsheet do not.
bool isInProgram(const Text& text, const ListedLevel& level)
{
    const std::string_view first = trimmed(text.line(level.lines.front()));
    const std::string_view above = trimmed(text.line(level.lines.front() - 1));
    const auto opens = [](std::string_view line) { return !line.empty() && isOneOf(line.back(), "[{(=\\"); };
    const std::string_view lead = first.substr(0, first.find_first_of("\"',"));
    return opens(above) || lead.find_first_of("[{(=") != std::string_view::npos;
}

} // namespace

std::vector<ListedLevel> levelsInCode(const Text& text)
{
    std::vector<ListedLevel> found;
    const Spacing* above = nullptr;
    for (int number = 0; number < std::min(text.lineCount(), 4 * Level::maxSide); ++number) {
        const std::string_view line = text.line(number);
        if (isRemark(line))
            continue;
        const Spacing* spacing = spacingInCode(line);
        // A row with a sign of equality before it begins the next table, unless each row has one.
        const auto isDeclared = [](std::string_view row) {
            return row.substr(0, row.find_first_of("\"',")).find('=') != std::string_view::npos;
        };
        if (spacing != nullptr &&
            (spacing != above || (isDeclared(line) && !isDeclared(text.line(found.back().lines.back())))))
            found.push_back({*spacing, {}});
        if (spacing != nullptr)
            found.back().lines.push_back(number);
        above = spacing;
    }
    std::erase_if(found, [&text](const ListedLevel& level) { return !isInProgram(text, level); });
    return likelyLevels(text, std::move(found));
}

std::vector<ListedLevel> levelsInLongStrings(const Text& text)
{
    std::vector<ListedLevel> found;
    bool isInside = false;
    for (int number = 0; number < std::min(text.lineCount(), 4 * Level::maxSide); ++number) {
        const std::string_view line = trimmed(text.line(number)).substr(0, startOfLine);
        const auto has = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
        // Three backticks are a fence of Markdown's.
        const bool hasQuotes = has(R"(""")") || has("'''") || (has("`") && !has("``"));
        const bool opens = hasQuotes && !isInside && line.find_first_of("=(") != std::string_view::npos &&
                           isOneOf(line.back(), "\"'`\\");
        if (opens)
            found.emplace_back();
        else if (isInside && !hasQuotes && !line.empty())
            found.back().lines.push_back(number);
        else if (isInside && hasQuotes && !isOneOf(line.front(), "\"'`"))
            found.back().lines.clear(); // Its last row shares this line, and must not be left out unsaid.
        isInside = opens || (isInside && !hasQuotes);
    }
    std::erase_if(found, [](const ListedLevel& level) { return level.lines.empty(); });
    for (ListedLevel& level : found) {
        std::vector<std::string_view> rows;
        rows.reserve(level.lines.size());
        for (const int number : level.lines)
            rows.push_back(trimmedRight(text.line(number)));
        level.spacing = spacingOf(rows, false);
    }
    return likelyLevels(text, std::move(found));
}

} // namespace mazewright
