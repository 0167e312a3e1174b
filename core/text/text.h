#pragma once

#include "core/model/progress.h"

#include <mazewright/error.h>

#include <charconv>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

namespace mazewright {

enum class Encoding : std::uint8_t { Utf8, Utf8WithBom, Utf16LittleEndian, Utf16BigEndian };

/// A text file as lines of UTF-8, with what is needed to write the same bytes again. Bytes that are not
/// UTF-8 pass through, each as one character.
class Text {
public:
    static constexpr std::size_t maxBytes = std::size_t{384} << 20U;
    static constexpr std::size_t maxLineBytes = std::size_t{1} << 20U;
    static constexpr std::size_t maxLines = 17'000'000;

    /// Throws ReadError for binary data, or past the limits.
    explicit Text(std::string bytes);

    [[nodiscard]] Encoding encoding() const { return encoding_; }
    [[nodiscard]] std::string_view lineEnd() const { return lineEnd_; }
    [[nodiscard]] std::string_view content() const { return content_; }
    [[nodiscard]] int lineCount() const { return static_cast<int>(lineStarts_.size()) - 1; }
    /// Counted from 0, without its line end. Empty outside the text.
    [[nodiscard]] std::string_view line(int number) const;
    [[nodiscard]] std::string_view lineWithEnd(int number) const;

    /// `offset` is in bytes from the start of the line.
    [[nodiscard]] ReadError errorAt(int number, std::size_t offset, const std::string& message,
                                    ReadError::Cause cause = ReadError::Cause::Malformed) const;

private:
    void findLines();

    std::string content_;
    std::vector<std::uint32_t> lineStarts_;
    std::string_view lineEnd_ = "\n";
    Encoding encoding_ = Encoding::Utf8;
};

/// Reads to the end, or throws as soon as a limit of Text is passed. `expected` is the size, if known.
std::string readAll(std::istream& in, std::size_t expected = 0, Progress progress = {});

/// With its byte order mark, if it has one.
std::string encoded(std::string_view utf8, Encoding encoding);

/// The bytes of the character that `text` starts with.
std::string_view firstCharacter(std::string_view text);
char32_t codePointOf(std::string_view character);
std::size_t countCharacters(std::string_view text);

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
