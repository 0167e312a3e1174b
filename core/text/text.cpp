#include "core/text/text.h"

#include "core/model/words.h"

#include <mazewright/board.h>

#include <sstream>

namespace mazewright {
namespace {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view littleEndianMark = "\xFF\xFE";
constexpr std::string_view bigEndianMark = "\xFE\xFF";

unsigned byteAt(std::string_view text, std::size_t offset)
{
    return static_cast<unsigned char>(text[offset]);
}

void appendUtf8(std::string& out, char32_t point)
{
    const unsigned trailing = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    static constexpr std::array<unsigned, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[trailing] | (point >> (6 * trailing)));
    for (unsigned left = trailing; left > 0; --left)
        out += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian)
{
    if (bytes.size() % 2 != 0)
        throw ReadError({}, "this UTF-16 file ends in the middle of a character; it was cut off");
    const auto unitAt = [&](std::size_t at) -> char32_t {
        return byteAt(bytes, at + (bigEndian ? 1 : 0)) | (byteAt(bytes, at + (bigEndian ? 0 : 1)) << 8U);
    };
    std::string out;
    out.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t point = unitAt(at);
        if ((point & 0xFC00U) == 0xD800 && at + 2 < bytes.size() && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            point = 0x10000 + ((point & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        appendUtf8(out, point);
    }
    return out;
}

ReadError lineTooLong(int line)
{
    return {{line, 1}, concat("this line is longer than the limit of ", Text::maxLineBytes >> 20U, " MiB")};
}

ReadError notText()
{
    return {{}, "this is not a text file, so it is no maze or level"};
}

bool startsAsUtf16(std::string_view bytes)
{
    return bytes.starts_with(littleEndianMark) || bytes.starts_with(bigEndianMark);
}

ReadError fileTooLarge()
{
    return {{}, concat("the file is larger than the limit of ", Text::maxBytes >> 20U, " MiB")};
}

ReadError tooManyLines()
{
    return {{}, concat("the file has more than the limit of ", Text::maxLines, " lines")};
}

} // namespace

Text::Text(std::string bytes) : content_(std::move(bytes))
{
    if (content_.starts_with(utf8Mark)) {
        encoding_ = Encoding::Utf8WithBom;
        content_.erase(0, utf8Mark.size());
    } else if (startsAsUtf16(content_)) {
        encoding_ =
            content_.starts_with(bigEndianMark) ? Encoding::Utf16BigEndian : Encoding::Utf16LittleEndian;
        content_ = fromUtf16(content().substr(2), encoding_ == Encoding::Utf16BigEndian);
    }
    if (content_.size() > maxBytes)
        throw fileTooLarge();
    if (content_.find('\0') != std::string::npos)
        throw notText();
    findLines();
}

void Text::findLines()
{
    const std::size_t firstFeed = content_.find('\n');
    if (firstFeed == std::string::npos && content_.find('\r') != std::string::npos)
        lineEnd_ = "\r";
    else if (firstFeed != std::string::npos && firstFeed > 0 && content_[firstFeed - 1] == '\r')
        lineEnd_ = "\r\n";

    for (std::size_t start = 0; start < content_.size();) {
        lineStarts_.push_back(static_cast<std::uint32_t>(start));
        const std::size_t end = std::min(content_.find(lineEnd_.back(), start), content_.size());
        if (end - start > maxLineBytes)
            throw lineTooLong(static_cast<int>(lineStarts_.size()));
        if (lineStarts_.size() > maxLines)
            throw tooManyLines();
        start = end + 1;
    }
    lineStarts_.push_back(static_cast<std::uint32_t>(content_.size()));
}

std::string_view Text::lineWithEnd(int number) const
{
    if (number < 0 || number >= lineCount())
        return {};
    const auto index = static_cast<std::size_t>(number);
    return content().substr(lineStarts_[index], lineStarts_[index + 1] - lineStarts_[index]);
}

std::string_view Text::line(int number) const
{
    const std::string_view whole = lineWithEnd(number);
    return whole.substr(0, whole.find_last_not_of("\r\n") + 1);
}

ReadError Text::errorAt(int number, std::size_t offset, const std::string& message,
                        ReadError::Cause cause) const
{
    const std::string_view before = line(number).substr(0, offset);
    return {
        {number + 1, static_cast<int>(countCharacters(before) + offset - before.size()) + 1}, message, cause};
}

std::string readAll(std::istream& in, std::size_t expected, Progress progress)
{
    if (expected > Text::maxBytes)
        throw fileTooLarge();
    std::string bytes;
    bytes.reserve(expected);
    detail::preferLargePages(bytes.data(), bytes.capacity());
    std::vector<char> buffer(std::size_t{1} << 16U);
    std::size_t sinceLineEnd = 0;
    while (in.read(buffer.data(), std::ssize(buffer)) || in.gcount() > 0) {
        const std::string_view chunk(buffer.data(), static_cast<std::size_t>(in.gcount()));
        if (bytes.size() + chunk.size() > Text::maxBytes)
            throw fileTooLarge();
        // From a pipe, growing by doubling would copy everything many times. Untouched pages cost nothing.
        if (constexpr std::size_t large = std::size_t{4} << 20U;
            bytes.size() > large && bytes.size() + chunk.size() > bytes.capacity()) {
            bytes.reserve(Text::maxBytes);
            detail::preferLargePages(bytes.data(), bytes.capacity());
        }
        bytes += chunk;
        if (bytes.size() == chunk.size() && !startsAsUtf16(chunk) &&
            chunk.find('\0') != std::string_view::npos)
            throw notText();
        const bool hasLineEnd =
            chunk.find('\n') != std::string_view::npos || chunk.find('\r') != std::string_view::npos;
        sinceLineEnd = hasLineEnd ? 0 : sinceLineEnd + chunk.size();
        if (sinceLineEnd > 2 * Text::maxLineBytes)
            throw lineTooLong(static_cast<int>(std::count(bytes.begin(), bytes.end(), '\n')) + 1);
        progress.report(std::ssize(bytes), static_cast<std::int64_t>(2 * expected));
    }
    if (in.bad())
        throw Error("the file cannot be read");
    return bytes;
}

std::string encoded(std::string_view utf8, Encoding encoding)
{
    if (encoding == Encoding::Utf8 || encoding == Encoding::Utf8WithBom)
        return concat(encoding == Encoding::Utf8 ? "" : utf8Mark, utf8);
    const bool bigEndian = encoding == Encoding::Utf16BigEndian;
    std::string out(bigEndian ? bigEndianMark : littleEndianMark);
    const auto append = [&](char32_t unit) {
        out += static_cast<char>(bigEndian ? unit >> 8U : unit);
        out += static_cast<char>(bigEndian ? unit : unit >> 8U);
    };
    while (!utf8.empty()) {
        const std::string_view character = firstCharacter(utf8);
        utf8.remove_prefix(character.size());
        const char32_t point = codePointOf(character);
        if (point >= 0x10000)
            append(0xD800 + ((point - 0x10000) >> 10U));
        append(point >= 0x10000 ? 0xDC00 + (point & 0x3FFU) : point);
    }
    return out;
}

std::string_view firstCharacter(std::string_view text)
{
    if (text.empty() || byteAt(text, 0) < 0xC2 || byteAt(text, 0) > 0xF4)
        return text.substr(0, 1);
    const std::size_t size = byteAt(text, 0) < 0xE0 ? 2 : byteAt(text, 0) < 0xF0 ? 3 : 4;
    for (std::size_t at = 1; at < size; ++at) {
        if (at >= text.size() || (byteAt(text, at) & 0xC0U) != 0x80)
            return text.substr(0, 1);
    }
    return text.substr(0, size);
}

char32_t codePointOf(std::string_view character)
{
    char32_t point =
        character.size() == 1 ? byteAt(character, 0) : byteAt(character, 0) & (0x7FU >> character.size());
    for (std::size_t at = 1; at < character.size(); ++at)
        point = (point << 6U) | (byteAt(character, at) & 0x3FU);
    return point;
}

std::size_t countCharacters(std::string_view text)
{
    unsigned char allBits = 0;
    for (const char c : text)
        allBits |= static_cast<unsigned char>(c);
    if (allBits < 0x80)
        return text.size();
    std::size_t count = 0;
    for (; !text.empty(); ++count)
        text.remove_prefix(firstCharacter(text).size());
    return count;
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return upperCase(x) == upperCase(y); });
}

std::size_t indentOf(std::string_view line)
{
    return static_cast<std::size_t>(std::find_if_not(line.begin(), line.end(), isBlank) - line.begin());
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

std::string_view takeWord(std::string_view& rest, std::string_view separators)
{
    const auto isSeparator = [separators](char c) {
        return std::find(separators.begin(), separators.end(), c) != separators.end();
    };
    rest.remove_prefix(
        static_cast<std::size_t>(std::find_if_not(rest.begin(), rest.end(), isSeparator) - rest.begin()));
    const std::string_view word = rest.substr(
        0, static_cast<std::size_t>(std::find_if(rest.begin(), rest.end(), isSeparator) - rest.begin()));
    rest.remove_prefix(word.size());
    return word;
}

} // namespace mazewright
