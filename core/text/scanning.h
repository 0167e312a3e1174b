#pragma once

#include <mazewright/geometry.h>

#include <charconv>
#include <optional>
#include <string>

// Taking lines of text apart, the same way in every locale.

namespace mazewright {

constexpr bool isBlank(char c)
{
    return c == ' ' || c == '\t';
}
constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
constexpr char upperCase(char c)
{
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr bool isLetter(char c)
{
    return upperCase(c) >= 'A' && upperCase(c) <= 'Z';
}
constexpr bool isOneOf(char c, std::string_view choices)
{
    return choices.find(c) != std::string_view::npos;
}
bool equalIgnoringCase(std::string_view a, std::string_view b);

std::size_t indentOf(std::string_view line);
std::string_view trimmedRight(std::string_view line);
std::string_view trimmed(std::string_view line);
/// The character at `offset`, or a space past the end, where editors strip them.
constexpr char charAt(std::string_view line, std::size_t offset)
{
    return offset < line.size() ? line[offset] : ' ';
}
/// The character at `offset` in quotes, for a message.
std::string quotedAt(std::string_view line, std::size_t offset);

/// Removes the next word from `rest`, and returns it. Empty when there is none.
std::string_view takeWord(std::string_view& rest, std::string_view separators = " \t");

/// The two numbers of a line such as "10 20" or "10x20".
std::optional<Size> sizeInLine(std::string_view line);

/// Nothing unless all of `word` is a number that fits.
template <class Number>
std::optional<Number> parseNumber(std::string_view word)
{
    Number value{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

/// Apple's standard library has no std::from_chars for `double`.
template <>
std::optional<double> parseNumber<double>(std::string_view word);

} // namespace mazewright
