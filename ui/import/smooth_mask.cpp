#include "ui/import/smooth_mask.h"

#include <QPainter>

namespace mazewright {

Maze smoothMazeFromMask(const QImage& mask, const TilingKind& kind, Size size, std::optional<int> linesOfText,
                        Progress progress)
{
    Raster<std::uint8_t> greys(pixelsForSmoothMaze(kind, size));
    QImage flat(greys.size().cols, greys.size().rows, QImage::Format_RGB32);
    flat.fill(Qt::white);
    QImage fitted = mask.scaled(flat.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(1);
    QPainter(&flat).drawImage(0, 0, fitted);
    for (int row = 0; row < flat.height(); ++row) {
        const std::span colours(reinterpret_cast<const QRgb*>(flat.constScanLine(row)),
                                static_cast<std::size_t>(flat.width()));
        std::ranges::transform(colours, &greys[{row, 0}],
                               [](QRgb colour) { return static_cast<std::uint8_t>(qGray(colour)); });
    }
    return smoothMaze(std::move(greys), kind, size, linesOfText, progress);
}

} // namespace mazewright
