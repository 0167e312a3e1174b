// Random pixels are refused at once, so the bytes here describe a drawing: a grid of walls or tiles, blots on
// it, and a tilt.

#include "core/picture/picture_reading.h"

#include <cstdlib>

namespace mazewright {
namespace {

/// Deals out the fuzzer's bytes, and zeros after them.
class Choices {
public:
    explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

    [[nodiscard]] bool areLeft() const { return next_ < bytes_.size(); }
    int below(int limit) { return areLeft() ? bytes_[next_++] % limit : 0; }
    Colour colour()
    {
        constexpr std::array<Colour, 8> palette{{{255, 255, 255},
                                                 {0, 0, 0},
                                                 {0, 170, 0},
                                                 {255, 0, 0},
                                                 {0, 0, 255},
                                                 {128, 128, 128},
                                                 {200, 200, 200},
                                                 {255, 240, 128}}};
        return palette[static_cast<std::size_t>(below(palette.size()))];
    }

private:
    std::span<const std::uint8_t> bytes_;
    std::size_t next_ = 0;
};

void fill(Raster<Colour>& pixels, Rect area, Colour colour)
{
    for (const Cell pixel : area.intersected(pixels.bounds()))
        pixels[pixel] = colour;
}

Raster<Colour> drawnGrid(Choices& choices)
{
    const Size size{1 + choices.below(7), 1 + choices.below(7)};
    const int line = choices.below(4);
    const int pitch = line + 1 + choices.below(8);
    const int margin = choices.below(8);
    const bool isTiles = choices.below(2) == 1;
    const Colour paper = choices.colour();
    const Colour ink = choices.colour();
    const Rect grid = Rect::at({margin, margin}, {size.rows * pitch + line, size.cols * pitch + line});
    Raster<Colour> pixels(grid.grown(margin).size(), paper);
    fill(pixels, grid, ink);
    for (const Cell cell : Rect::at({}, size)) {
        const Rect room = Rect::at({margin + line + cell.row * pitch, margin + line + cell.col * pitch},
                                   {pitch - line, pitch - line});
        const int kind = choices.below(4);
        if (isTiles) {
            fill(pixels, room, kind == 1 ? ink : paper);
            continue;
        }
        // A door to the north, to the west, or both.
        const int north = kind != 1 && cell.row > 0 ? line : 0;
        const int west = kind != 0 && cell.col > 0 ? line : 0;
        fill(pixels, {room.top - north, room.left, room.bottom, room.right}, paper);
        fill(pixels, {room.top, room.left - west, room.bottom, room.right}, paper);
    }
    return pixels;
}

Raster<Colour> slanted(const Raster<Colour>& pixels, double slope)
{
    Raster<Colour> result(pixels.size());
    for (const Cell pixel : pixels.bounds()) {
        const Cell shift{static_cast<int>((pixels.size().cols - 2 * pixel.col) * slope / 2),
                         static_cast<int>((2 * pixel.row - pixels.size().rows) * slope / 2)};
        result[pixel] = pixels[pixels.bounds().clamped(pixel + shift)];
    }
    return result;
}

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void fuzzPicture(Choices choices)
{
    const double slope = std::max(0, choices.below(32) - 16) / 100.0;
    Raster<Colour> pixels = drawnGrid(choices);
    for (int blots = choices.below(48); blots > 0 && choices.areLeft(); --blots) {
        const Cell corner{choices.below(pixels.size().rows), choices.below(pixels.size().cols)};
        const Size size{choices.below(24), choices.below(24)};
        fill(pixels, Rect::at(corner, size), choices.colour());
    }
    const std::optional<PictureReading> reading = readPixels(slanted(pixels, slope));
    if (!reading)
        return;
    const Markers& markers = boardOf(reading->design).markers();
    require(reading->place.low.x < reading->place.high.x && reading->place.low.y < reading->place.high.y);
    require(!markers.start || isWalkable(reading->design, *markers.start));
    for (const Cell goal : markers.goals)
        require(isWalkable(reading->design, goal) && markers.start != goal);
}

} // namespace
} // namespace mazewright

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    mazewright::fuzzPicture(mazewright::Choices({data, size}));
    return 0;
}
