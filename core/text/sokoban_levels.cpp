#include "core/model/words.h"
#include "core/text/listed_levels.h"

#include <algorithm>

namespace mazewright {
namespace {

constexpr std::string_view sokobanSymbols = "#@+$*.-_ ";

bool hasOnlyOf(std::string_view row, std::string_view symbols)
{
    return std::ranges::all_of(row, [symbols](char c) { return isOneOf(c, symbols); });
}

/// Whether it begins and ends in a wall, or in a box that can never move, as every row of a closed level
/// does.
bool isWalledIn(std::string_view row)
{
    const std::size_t first = row.find_first_not_of("-_ ");
    return first != std::string_view::npos && isOneOf(row[first], "#*") &&
           isOneOf(row[row.find_last_not_of("-_ ")], "#*");
}

bool hasPlayerAndBox(std::string_view text)
{
    return std::ranges::any_of(std::string_view("$*"), [text](char c) { return isOneOf(c, text); }) &&
           std::ranges::any_of(std::string_view("@+"), [text](char c) { return isOneOf(c, text); });
}

/// Whether the text gives numbers for symbols in a level's top wall, where no level has an item.
bool hasCountedWall(const Text& text)
{
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view line = trimmed(text.line(number));
        const std::string_view row = line.substr(0, line.find('|'));
        if (row.find('#') != std::string_view::npos && hasOnlyOf(row, "0123456789()#@+$*.-_ ") &&
            !isDigit(row.back()))
            return hasOnlyOf(row, "0123456789()#-_ ") && (std::ranges::any_of(row, isDigit) || row != line);
    }
    return false;
}

/// Takes runs off `rest` up to its end or a closing bracket. Nothing if they come to more than `most`
/// symbols.
std::optional<std::string> expandedRuns(std::string_view& rest, std::size_t most, int depth)
{
    constexpr int deepest = 8;
    std::string symbols;
    while (!rest.empty() && rest.front() != ')') {
        const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(rest, isDigit) - rest.begin());
        const std::size_t times =
            digits == 0 ? 1 : parseNumber<std::size_t>(rest.substr(0, digits)).value_or(most + 1);
        const char symbol = charAt(rest, digits);
        rest.remove_prefix(std::min(digits + 1, rest.size()));
        const std::optional<std::string> run = symbol != '(' ? std::string(1, symbol == '|' ? '\n' : symbol)
                                               : depth < deepest ? expandedRuns(rest, most, depth + 1)
                                                                 : std::nullopt;
        if (!run || times > most || symbols.size() + times * run->size() > most)
            return std::nullopt;
        for (std::size_t made = 0; made < times; ++made)
            symbols += *run;
    }
    rest.remove_prefix(rest.empty() ? 0 : 1);
    return symbols;
}

} // namespace

std::vector<ListedLevel> sokobanLevels(const Text& text)
{
    if (!hasPlayerAndBox(text.content()))
        return {};
    const Spacing spacing{.quoted = text.content().find("<L>") != std::string_view::npos};
    std::vector<ListedLevel> levels;
    bool hasPieces = false;
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view row = spacing.body(text.line(number));
        const bool isPure = hasOnlyOf(row, sokobanSymbols);
        const bool followsRow = !levels.empty() && levels.back().lines.back() + 1 == number;
        if (isPure && isWalledIn(row) && (followsRow || isOneOf('#', row))) {
            if (!followsRow)
                levels.push_back({spacing, {}});
            levels.back().lines.push_back(number);
            hasPieces = hasPieces || isOneOf('$', row) || isOneOf('*', row);
        } else if (followsRow && !spacing.quoted && (isPure ? isOneOf('#', row) : isWalledIn(row))) {
            return {}; // A row of some other game, which has openings or further symbols.
        }
    }
    // What is lower is a rule or a remark. Where rows stand on every second line, that leaves nothing.
    std::erase_if(levels, [](const ListedLevel& level) { return level.lines.size() < 3; });
    const auto isClosedAtTop = [&](const ListedLevel& level) {
        return hasOnlyOf(spacing.body(text.line(level.lines.front())), "#*-_ ");
    };
    const bool areClosed = 2 * std::ranges::count_if(levels, isClosedAtTop) > std::ssize(levels);
    return hasPieces && areClosed ? levels : std::vector<ListedLevel>();
}

std::optional<std::string> withRunLengthsExpanded(const Text& text)
{
    if (!hasPlayerAndBox(text.content()) || !hasCountedWall(text))
        return std::nullopt;
    // Far more than any Sokoban level has, and little enough that a short file cannot fill the memory.
    const std::size_t most = 100'000 + 100 * text.content().size();
    std::string plain;
    for (int number = 0; number < text.lineCount(); ++number) {
        const std::string_view line = text.line(number);
        std::string_view rest = trimmedRight(line);
        const bool isRow =
            isOneOf('#', rest) && hasOnlyOf(rest, "0123456789()|#@+$*.-_ ") && !isDigit(rest.back());
        const std::optional<std::string> symbols =
            isRow ? expandedRuns(rest, most - std::min(most, plain.size()), 0) : std::string(line);
        if (!symbols || (isRow && !rest.empty()))
            throw text.errorAt(number, 0,
                               symbols ? "this row closes a bracket that it has not opened"
                                       : concat("the run lengths come to more than ", most, " tiles"));
        // A long level is broken over lines after a "|".
        plain += *symbols + (symbols->ends_with('\n') ? "" : "\n");
    }
    // Other games have digits for tiles, and comments that begin with "#".
    return sokobanLevels(Text(plain)).empty() ? std::nullopt : std::optional(plain);
}

} // namespace mazewright
