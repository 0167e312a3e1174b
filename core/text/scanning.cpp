#include "core/text/scanning.h"

#include "core/model/words.h"
#include "core/text/encoding.h"

#include <algorithm>
#include <sstream>

namespace mazewright {

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return upperCase(x) == upperCase(y); });
}

std::size_t indentOf(std::string_view line)
{
    return static_cast<std::size_t>(std::ranges::find_if_not(line, isBlank) - line.begin());
}

std::string_view trimmedRight(std::string_view line)
{
    while (!line.empty() && isBlank(line.back()))
        line.remove_suffix(1);
    return line;
}

std::string_view trimmed(std::string_view line)
{
    return trimmedRight(line.substr(indentOf(line)));
}

std::string quotedAt(std::string_view line, std::size_t offset)
{
    if (offset >= line.size())
        return "the end of the line";
    return line[offset] == '\t' ? "a tab" : concat("\"", firstCharacter(line.substr(offset)), "\"");
}

template <>
std::optional<double> parseNumber<double>(std::string_view word)
{
    std::istringstream in{std::string(word)};
    in.imbue(std::locale::classic());
    double value = 0;
    return in >> std::noskipws >> value && in.eof() ? std::optional(value) : std::nullopt;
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

std::string_view takeWord(std::string_view& rest, std::string_view separators)
{
    const auto isSeparator = [separators](char c) {
        return std::ranges::find(separators, c) != separators.end();
    };
    rest.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(rest, isSeparator) - rest.begin()));
    const std::string_view word =
        rest.substr(0, static_cast<std::size_t>(std::ranges::find_if(rest, isSeparator) - rest.begin()));
    rest.remove_prefix(word.size());
    return word;
}

} // namespace mazewright
