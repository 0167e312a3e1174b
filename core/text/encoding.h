#pragma once

#include <cstdint>
#include <string>

namespace mazewright {

enum class Encoding : std::uint8_t { Utf8, Utf8WithBom, Utf16LittleEndian, Utf16BigEndian };

/// By the byte order mark alone.
Encoding encodingOf(std::string_view bytes);
/// As UTF-8, without the mark. Throws ReadError.
std::string decoded(std::string bytes);
/// With its byte order mark, if it has one.
std::string encoded(std::string_view text, Encoding encoding);

/// The bytes of the character that `text` starts with. A byte that is not UTF-8 is a character of its own.
std::string_view firstCharacter(std::string_view text);
char32_t codePointOf(std::string_view character);
/// With U+FFFD for bytes that are not UTF-8 or no character, and a space for each control character.
std::string printable(std::string_view text);
bool isUtf8(std::string_view text);
std::size_t countCharacters(std::string_view text);

} // namespace mazewright
