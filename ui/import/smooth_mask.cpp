#include "ui/import/smooth_mask.h"

#include "ui/import/mask.h"

namespace mazewright {

Maze smoothMazeFromMask(const QImage& mask, const TilingKind& kind, Size size, std::optional<int> linesOfText,
                        Progress progress)
{
    Raster<std::uint8_t> greys(pixelsForSmoothMaze(kind, size));
    const QImage flat = fittedOnWhite(mask, {greys.size().cols, greys.size().rows});
    for (int row = 0; row < flat.height(); ++row) {
        const std::span colours(reinterpret_cast<const QRgb*>(flat.constScanLine(row)),
                                static_cast<std::size_t>(flat.width()));
        std::ranges::transform(colours, &greys[{row, 0}],
                               [](QRgb colour) { return static_cast<std::uint8_t>(qGray(colour)); });
    }
    return smoothMaze(std::move(greys), kind, size, linesOfText, progress);
}

} // namespace mazewright
