#include "core/text/spacing.h"

#include "core/model/words.h"
#include "core/text/encoding.h"

#include <mazewright/level.h>

#include <algorithm>
#include <set>

namespace mazewright {
namespace {

using TextLines = std::span<const std::string_view>;

/// What stands between the first quote of a line and the last, if it has just those two, or between the tags
/// of a row in Sokoban's XML. The line end that a string may spell out is no part of it.
std::optional<std::string_view> quotedPart(std::string_view line)
{
    constexpr std::string_view open = "<L>";
    constexpr std::string_view close = "</L>";
    if (const std::string_view row = trimmed(line); row.starts_with(open) && row.ends_with(close))
        return row.substr(open.size(), row.size() - open.size() - close.size());
    const std::size_t first = line.find_first_of("\"'");
    if (first == std::string_view::npos || std::ranges::count(line, line[first]) != 2)
        return std::nullopt;
    const std::string_view inside = line.substr(first + 1, line.rfind(line[first]) - first - 1);
    return inside.substr(0, inside.size() - (inside.ends_with("\\n") ? 2 : 0));
}

/// Whether its words are single characters or tile numbers. One in eight may be a slip.
bool looksSpaced(std::string_view line)
{
    int words = 0;
    int longWords = 0;
    for (auto word = takeWord(line); !word.empty(); word = takeWord(line), ++words) {
        const bool isNumber = parseNumber<int>(word) && word.size() <= (word.front() == '0' ? 2U : 4U);
        longWords += static_cast<int>(firstCharacter(word) != word && !isNumber);
    }
    return words >= 2 && 8 * longWords <= words;
}

/// Whether a drawing that has a space at every second place is all the same a packed maze, with no wall that
/// runs across. It is if it has a post at every corner of a room, and would be open at the sides otherwise.
bool isMazeOfPosts(TextLines lines)
{
    const std::string_view top = lines.front();
    const auto isOpenAtSide = [top](std::string_view line) {
        return line.size() < top.size() || indentOf(line) > indentOf(top);
    };
    return top.find("  ", indentOf(top)) == std::string_view::npos &&
           2 * std::ranges::count(lines, top) > std::ssize(lines) &&
           (lines.size() != 3 || lines[1] == top || std::ranges::any_of(lines, isOpenAtSide));
}

/// The spacing of lines that have spaces between their symbols: some may be floor.
Spacing spacingWithBlanks(TextLines lines, TextLines spaced)
{
    std::set<char> kinds;
    for (const std::string_view line : spaced)
        kinds.insert(line.begin(), line.end());
    std::erase_if(kinds, [](char c) { return isOneOf(c, " \tSG"); });

    const auto isAtEverySecondPlace = [margin = indentOf(spaced.front())](std::string_view line) {
        for (std::size_t at = 0; !line.empty(); line.remove_prefix(firstCharacter(line).size()), ++at) {
            if (at % 2 != margin % 2 && !isBlank(line.front()))
                return false;
        }
        return true;
    };
    // "# # #" is also a row of a packed maze, which a wall that runs across gives away.
    const auto runsAcross = [&](std::string_view line) {
        const std::string_view wall = firstCharacter(trimmed(spaced.front()));
        const auto isAsWide = [line](std::string_view other) {
            return other.size() <= line.size() + 1 && line.size() <= other.size() + 1;
        };
        return !looksSpaced(line) && line.find(concat(wall, wall, wall)) != std::string_view::npos &&
               std::ranges::any_of(spaced, isAsWide);
    };
    const auto hasBlankSymbol = [](std::string_view line) {
        return trimmed(line).find("   ") != std::string_view::npos;
    };
    const bool isAligned = std::ranges::all_of(spaced, isAtEverySecondPlace);
    const auto isOwnPackedRow = [&](std::string_view line) {
        return line.find_first_not_of("# \tSG") == std::string_view::npos && !isAtEverySecondPlace(line);
    };

    if (std::ranges::any_of(lines, runsAcross) ||
        (kinds.size() <= 1 &&
         (!isAligned || std::ranges::any_of(lines, isOwnPackedRow) || isMazeOfPosts(lines))))
        return {};
    return {isAligned && std::ranges::any_of(spaced, hasBlankSymbol) ? Spacing::Kind::Packed
                                                                     : Spacing::Kind::Spaced,
            " "};
}

} // namespace

std::string_view withoutCodeComment(std::string_view line)
{
    for (const std::string_view end : {"],", "},", "\",", "]", "}"}) {
        const std::size_t at = line.find(end);
        const std::string_view rest = at != std::string_view::npos ? line.substr(at + end.size()) : "";
        if (indentOf(rest) > 0 && (trimmed(rest).starts_with("//") || trimmed(rest).starts_with("/*") ||
                                   trimmed(rest).starts_with("# ")))
            return line.substr(0, at + end.size());
    }
    return line;
}

std::string_view Spacing::body(std::string_view line) const
{
    line = quoted || kind == Kind::Delimited ? withoutCodeComment(line) : line;
    if (quoted)
        return quotedPart(line).value_or(line.substr(0, 0));
    line = trimmedRight(comments ? line.substr(0, line.find('#')) : line);
    if (kind != Kind::Delimited)
        return line;
    // The first row of an array may follow its declaration.
    if (const std::size_t bracket = line.substr(0, line.find(separator)).find_last_of("[{");
        bracket != std::string_view::npos)
        line.remove_prefix(bracket + 1);
    const bool endsArray = line.ends_with("];") || line.ends_with("};");
    line.remove_suffix(endsArray ? 1 : 0);
    while (!line.empty() && (isOneOf(line.back(), separator) || isOneOf(line.back(), wrapping)))
        line.remove_suffix(1);
    return line;
}

int Spacing::count(std::string_view line) const
{
    if (const std::string_view symbols = body(line); isTight())
        return static_cast<int>(countCharacters(symbols.substr(std::min(indent, symbols.size()))));
    int count = 0;
    forEachSymbol(line, [&count](std::string_view) { return ++count <= Level::maxSide; });
    return count;
}

std::string Spacing::whole(std::string_view symbol) const
{
    std::string text(symbol);
    return text.append(symbolWidth - std::min(symbolWidth, countCharacters(symbol)), ' ');
}

std::string_view Spacing::takeSymbol(std::string_view& rest) const
{
    if (kind == Kind::Spaced)
        return takeWord(rest);
    if (kind == Kind::Delimited) {
        std::string_view field = rest.substr(
            0, separator.size() == 1
                   ? static_cast<std::size_t>(std::ranges::find(rest, separator.front()) - rest.begin())
                   : rest.find(separator));
        rest.remove_prefix(std::min(field.size() + separator.size(), rest.size()));
        while (field.size() > 1 && isOneOf(field.front(), wrapping))
            field.remove_prefix(1);
        while (field.size() > 1 && isOneOf(field.back(), wrapping))
            field.remove_suffix(1);
        return field == "\"" ? field.substr(1) : field;
    }
    std::size_t length = 0;
    for (std::size_t taken = 0; taken < symbolWidth; ++taken)
        length += firstCharacter(rest.substr(length)).size();
    const std::string_view symbol = rest.substr(0, length);
    rest.remove_prefix(length);
    rest.remove_prefix(rest.starts_with(separator) ? separator.size() : 0);
    return symbol;
}

Spacing spacingOf(TextLines lines, bool comments)
{
    const auto most = [&lines](auto test) {
        return 2 * std::ranges::count_if(lines, test) > std::ssize(lines);
    };
    if (most([](std::string_view line) { return quotedPart(line).value_or("").size() > 2; }))
        return {.quoted = true};
    // The start of each line is enough, and keeps the cost of looking small.
    constexpr std::size_t sampledBytes = 256;
    std::vector<std::string_view> starts;
    for (const std::string_view line : lines)
        starts.push_back(trimmedRight(line.substr(0, sampledBytes)));
    lines = starts;

    for (const char separator : {',', ';'}) {
        // A field is a short symbol, with at most a space, brackets and quotes round it.
        constexpr std::size_t longestField = 6;
        const auto isDelimited = [separator](std::string_view line) {
            const auto count = static_cast<std::size_t>(std::ranges::count(line, separator));
            return count > 0 && longestField * (count + 1) >= trimmed(line).size();
        };
        if (most(isDelimited))
            return {.kind = Spacing::Kind::Delimited, .separator = {separator}, .comments = comments};
    }
    if (!most(looksSpaced))
        return {.comments = comments};

    const auto contains = [](std::string_view part) {
        return [part](std::string_view line) { return trimmed(line).find(part) != std::string_view::npos; };
    };
    const bool hasTabs = most(contains("\t"));
    if (hasTabs && !comments && std::ranges::any_of(lines, contains("\t\t")))
        return {Spacing::Kind::Delimited, "\t"};
    if (hasTabs || comments)
        return {.kind = Spacing::Kind::Spaced, .separator = hasTabs ? "\t" : " ", .comments = comments};
    std::vector<std::string_view> spaced;
    std::ranges::copy_if(lines, std::back_inserter(spaced), looksSpaced);
    return spacingWithBlanks(lines, spaced);
}

Spacing spacingFor(const std::string& separator, std::span<const std::string> symbols)
{
    if (!trimmed(separator).empty())
        return {Spacing::Kind::Delimited, std::string(trimmed(separator))};
    const auto hasBlank = [](const std::string& symbol) { return std::ranges::any_of(symbol, isBlank); };
    if (!separator.empty() && std::ranges::none_of(symbols, hasBlank))
        return {Spacing::Kind::Spaced, separator};
    return {Spacing::Kind::Packed, separator, countCharacters(symbols.front())};
}

} // namespace mazewright
