#include "core/notation/tile_picture.h"

#include <cstdint>

namespace mazewright::tmx {
namespace {

using namespace std::string_view_literals;

/// Compressed, which the other sizes are not.
constexpr std::string_view usualPicture =
    "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x20\x00\x00\x00\x10"
    "\x01\x03\x00\x00\x00\x4D\xCE\xEF\x1A\x00\x00\x00\x06\x50\x4C\x54\x45\xFF\xFF\xFF\x22\x2B\x3A\xDE"
    "\x77\x65\x2B\x00\x00\x00\x10\x49\x44\x41\x54\x08\xD7\x63\x60\x60\xF8\xFF\x9F\x81\x7A\x04\x00\xDB"
    "\xAC\x1F\xE1\x44\x33\x60\x13\x00\x00\x00\x00\x49\x45\x4E\x44\xAE\x42\x60\x82"sv;

char byteOf(std::uint32_t number, unsigned place)
{
    return static_cast<char>(number >> (8 * place));
}

std::string bigEndian(std::uint32_t number)
{
    return {byteOf(number, 3), byteOf(number, 2), byteOf(number, 1), byteOf(number, 0)};
}

std::string pngChunk(std::string_view type, std::string_view data)
{
    const std::string body = std::string(type).append(data);
    std::uint32_t crc = ~0U;
    for (const char byte : body) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB8'8320U);
    }
    return bigEndian(static_cast<std::uint32_t>(data.size())) + body + bigEndian(~crc);
}

/// A zlib stream with a stored block for each copy of the row.
std::string zlibOfRows(const std::string& row, std::uint32_t copies)
{
    constexpr std::uint32_t adlerPrime = 65'521;
    const auto length = static_cast<std::uint32_t>(row.size());
    std::string stream = "\x78\x01";
    std::uint32_t sum = 1;
    std::uint32_t sumOfSums = 0;
    for (std::uint32_t copy = 1; copy <= copies; ++copy) {
        stream += {static_cast<char>(copy == copies), byteOf(length, 0), byteOf(length, 1),
                   byteOf(~length, 0), byteOf(~length, 1)};
        stream += row;
        for (const char byte : row) {
            sum = (sum + static_cast<unsigned char>(byte)) % adlerPrime;
            sumOfSums = (sumOfSums + sum) % adlerPrime;
        }
    }
    return stream + bigEndian(sumOfSums << 16U | sum);
}

} // namespace

std::string tilePicture(int size)
{
    if (size == usualTileSize)
        return std::string(usualPicture);
    const auto side = static_cast<std::uint32_t>(size);
    // A byte that says "no filter", and then a bit for each pixel.
    std::string row(1 + (2 * side + 7) / 8, '\0');
    for (std::uint32_t x = side; x < 2 * side; ++x)
        row[1 + x / 8] = static_cast<char>(static_cast<unsigned char>(row[1 + x / 8]) | 0x80U >> (x % 8));
    constexpr std::string_view oneBitWithPalette = "\1\3\0\0\0"sv;
    return "\x89PNG\r\n\x1A\n" +
           pngChunk("IHDR", (bigEndian(2 * side) + bigEndian(side)).append(oneBitWithPalette)) +
           pngChunk("PLTE", "\xFF\xFF\xFF\x22\x2B\x3A") + pngChunk("IDAT", zlibOfRows(row, side)) +
           pngChunk("IEND", "");
}

std::string base64Of(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t place = 0; place < 3; ++place)
            bits = bits << 8U | (place < three.size() ? static_cast<unsigned char>(three[place]) : 0U);
        for (std::size_t place = 0; place < 4; ++place)
            text += place <= three.size() ? digits[bits >> (18 - 6 * place) & 63U] : '=';
    }
    return text;
}

} // namespace mazewright::tmx
