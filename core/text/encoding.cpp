#include "core/text/encoding.h"

#include <mazewright/error.h>

#include <utf8.h>

#include <algorithm>
#include <array>

namespace mazewright {
namespace {

std::string_view markOf(Encoding encoding)
{
    static constexpr std::array marks{"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    return marks[static_cast<std::size_t>(encoding)];
}

} // namespace

Encoding encodingOf(std::string_view bytes)
{
    for (const Encoding encoding :
         {Encoding::Utf8WithBom, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian}) {
        if (bytes.starts_with(markOf(encoding)))
            return encoding;
    }
    return Encoding::Utf8;
}

std::string decoded(std::string bytes)
{
    const Encoding encoding = encodingOf(bytes);
    bytes.erase(0, markOf(encoding).size());
    if (encoding <= Encoding::Utf8WithBom)
        return bytes;
    if (bytes.size() % 2 != 0)
        throw ReadError({}, "this UTF-16 file ends in the middle of a character; it was cut off");
    const auto byteAt = [&bytes, high = encoding == Encoding::Utf16BigEndian ? 1U : 0U](std::size_t at) {
        return static_cast<unsigned char>(bytes[at ^ high]);
    };
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t at = 0; at < units.size(); ++at)
        units[at] = static_cast<char16_t>(byteAt(2 * at) | (byteAt(2 * at + 1) << 8U));

    std::string text;
    for (auto unit = units.begin(); unit != units.end(); ++unit) {
        // Windows allows half a surrogate pair, which must survive a save.
        if (*unit >> 10U == 0xD800 >> 10U && unit + 1 != units.end() && unit[1] >> 10U == 0xDC00 >> 10U) {
            utf8::utf16to8(unit, unit + 2, std::back_inserter(text));
            ++unit;
        } else {
            utf8::unchecked::append(*unit, std::back_inserter(text));
        }
    }
    return text;
}

std::string encoded(std::string_view text, Encoding encoding)
{
    std::string bytes(markOf(encoding));
    if (encoding <= Encoding::Utf8WithBom)
        return bytes.append(text);
    std::u16string units;
    utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    const unsigned first = encoding == Encoding::Utf16BigEndian ? 8 : 0;
    for (const char16_t unit : units)
        bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
    return bytes;
}

std::string_view firstCharacter(std::string_view text)
{
    const std::string_view longest = text.substr(0, 4);
    if (text.empty() || static_cast<signed char>(text.front()) >= 0 ||
        utf8::find_invalid(longest.begin(), longest.end()) == longest.begin())
        return text.substr(0, 1);
    auto end = longest.begin(); // NOLINT(readability-qualified-auto): a pointer only in some libraries
    utf8::unchecked::next(end);
    return {longest.begin(), end};
}

char32_t codePointOf(std::string_view character)
{
    return character.size() == 1 ? static_cast<unsigned char>(character.front())
                                 : utf8::unchecked::peek_next(character.begin());
}

std::string printable(std::string_view text)
{
    std::string clean = utf8::replace_invalid(std::string(text));
    std::ranges::replace_if(clean, [](unsigned char c) { return c < ' '; }, ' ');
    // U+FFFE and U+FFFF are no characters, and XML forbids them. They become U+FFFD.
    for (const std::string_view forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (std::size_t at = clean.find(forbidden); at != std::string::npos; at = clean.find(forbidden, at))
            clean[at + 2] = '\xBD';
    }
    return clean;
}

bool isUtf8(std::string_view text)
{
    return utf8::is_valid(text.begin(), text.end());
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

} // namespace mazewright
