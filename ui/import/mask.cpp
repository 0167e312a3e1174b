#include "ui/import/mask.h"

#include "core/edit/shape.h"
#include "core/generate/hidden_picture.h"

#include <QPainter>
#include <QtMath>

#include <deque>
#include <utility>

namespace mazewright {

namespace {

bool isNearlyWhite(QRgb colour)
{
    constexpr int palest = 235;
    return std::min({qRed(colour), qGreen(colour), qBlue(colour)}) > palest;
}

/// 0 in the shape, and 255 outside it.
template <class IsInShape>
QImage twoTone(const QImage& picture, IsInShape isInShape)
{
    QImage mask(picture.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < mask.height(); ++y) {
        const std::span colours(reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
                                static_cast<std::size_t>(mask.width()));
        std::ranges::transform(colours, mask.scanLine(y),
                               [&](QRgb colour) { return isInShape(colour) ? 0 : 255; });
    }
    return mask;
}

QRect boxOfShape(const QImage& mask)
{
    QRect box;
    for (int y = 0; y < mask.height(); ++y) {
        const std::string_view line(reinterpret_cast<const char*>(mask.constScanLine(y)),
                                    static_cast<std::size_t>(mask.width()));
        if (const std::size_t first = line.find('\0'); first != std::string_view::npos)
            box |= QRect(QPoint(static_cast<int>(first), y), QPoint(static_cast<int>(line.rfind('\0')), y));
    }
    return box;
}

/// All joins the shape that cannot be reached from the edge of the picture.
QImage filled(const QImage& mask)
{
    QImage result(mask.size(), QImage::Format_Grayscale8);
    result.fill(0);
    std::deque<QPoint> pending;
    const auto reach = [&](QPoint pixel) {
        if (mask.valid(pixel) && mask.constScanLine(pixel.y())[pixel.x()] != 0 &&
            std::exchange(result.scanLine(pixel.y())[pixel.x()], 255) == 0)
            pending.push_back(pixel);
    };
    forEachOuterSide(Rect::at({}, {mask.height(), mask.width()}),
                     [&](Cell pixel, Direction) { reach({pixel.col, pixel.row}); });
    for (; !pending.empty(); pending.pop_front()) {
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            reach(pending.front() + step);
    }
    return result;
}

/// The result refers to the tiling.
std::function<bool(Cell)> darkRoomsOf(const QImage& mask, const Tiling& tiling)
{
    const Box place = tiling.placeOfPicture(1.0 * std::max(mask.width(), 1) / std::max(mask.height(), 1));
    const Point span = place.high - place.low;

    // About a pixel for each room, which so takes the average of what it covers.
    const QImage flat = fittedOnWhite(mask, {qCeil(span.x), qCeil(span.y)});

    return [&tiling, flat, place, span](Cell room) {
        const Point at = tiling.centreOf(room) - place.low;
        const QPoint pixel(qFloor(at.x * flat.width() / span.x), qFloor(at.y * flat.height() / span.y));
        return flat.valid(pixel) && qGray(flat.pixel(pixel)) < MaskOptions::midGrey;
    };
}

} // namespace

QImage fittedOnWhite(const QImage& mask, QSize size)
{
    QImage flat(size, QImage::Format_RGB32);
    flat.fill(Qt::white);
    QImage fitted = mask.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(1);
    QPainter(&flat).drawImage(0, 0, fitted);
    return flat;
}

QImage shapeIn(const QImage& picture, const MaskOptions& options)
{
    const QImage colours = picture.convertToFormat(QImage::Format_ARGB32);
    const auto isOpaque = [](QRgb colour) { return qAlpha(colour) >= MaskOptions::midGrey; };
    const auto isDark = [&](QRgb colour) { return isOpaque(colour) && qGray(colour) < options.threshold; };
    QImage mask = twoTone(colours, isDark);
    const bool isCutOut =
        picture.hasAlphaChannel() && !boxOfShape(twoTone(colours, std::not_fn(isOpaque))).isEmpty();
    bool isAsItWas = options.threshold == MaskOptions::midGrey && !options.fills;
    if (isCutOut && options.threshold == MaskOptions::midGrey) {
        QImage coloured =
            twoTone(colours, [&](QRgb colour) { return isOpaque(colour) && !isNearlyWhite(colour); });
        if (boxOfShape(coloured).isEmpty())
            coloured = twoTone(colours, isOpaque);
        isAsItWas = std::exchange(mask, coloured) == coloured && isAsItWas;
    }
    if (options.fills)
        mask = filled(mask);
    // Left as it is, a picture keeps the soft edges that its rooms were always judged by.
    const QImage& shape = isAsItWas ? picture : mask;
    return options.crops && !boxOfShape(mask).isEmpty() ? shape.copy(boxOfShape(mask)) : shape;
}

QImage withoutMargins(const QImage& picture)
{
    const auto isDark = [](QRgb colour) {
        return qAlpha(colour) >= MaskOptions::midGrey && qGray(colour) < MaskOptions::midGrey;
    };
    return picture.copy(boxOfShape(twoTone(picture.convertToFormat(QImage::Format_ARGB32), isDark)));
}

int rowsForHeight(const QImage& mask, const TilingKind& kind, int height)
{
    // Where there are no columns the image lies in a circle, whose radius is the rows.
    const double diagonal = std::hypot(mask.width(), mask.height()) / std::max(mask.height(), 1);
    return kind.hasColumns ? height : std::max(kind.minSide, qCeil(std::min(height * diagonal / 2, 1e9)));
}

Size maskSize(const QImage& mask, const TilingKind& kind, std::optional<int> rows, std::optional<int> cols)
{
    const double colsPerRow = kind.colsPerRow;
    const auto scaled = [](double side, int wanted, double actual) {
        return static_cast<int>(std::clamp(std::round(side * wanted / actual), 1.0, 1e9));
    };
    if (!rows && !cols)
        rows = rowsForHeight(mask, kind, mask.height());
    return {rows.value_or(scaled(mask.height(), cols.value_or(1), mask.width() * colsPerRow)),
            cols.value_or(scaled(mask.width() * colsPerRow, rows.value_or(1), mask.height()))};
}

Maze mazeFromMask(const QImage& mask, const TilingKind& kind, Size size)
{
    Maze maze = blankMaze(kind, size);
    giveShape(maze, darkRoomsOf(mask, maze.tiling()));
    return maze;
}

HiddenPicture mazeHiding(const QImage& mask, const TilingKind& kind, Size size, std::uint64_t seed,
                         Progress progress)
{
    checkHiddenPicture(kind, size);
    HiddenPicture hidden{blankMaze(kind, size)};
    hidden.covered = hidePicture(hidden.maze, darkRoomsOf(mask, hidden.maze.tiling()), seed, progress);
    return hidden;
}

QImage withMargins(const QImage& mask)
{
    const int margin = qCeil(0.08 * std::sqrt(1.0 * mask.width() * mask.height()));
    QImage framed(mask.size() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
    framed.fill(Qt::white);
    QPainter(&framed).drawImage(QRect(QPoint(margin, margin), mask.size()), mask);
    return framed;
}

QImage maskOfSolidRooms(const Maze& maze)
{
    // Two pixels a room are enough for the half rooms by which rows of hexagons are shifted.
    constexpr double pixelsPerRoom = 2;
    const Point span = maze.tiling().extent().high;
    QImage mask(qCeil(span.x * pixelsPerRoom), qCeil(span.y * pixelsPerRoom), QImage::Format_Grayscale8);
    for (const Cell pixel : Rect::at({}, {mask.height(), mask.width()})) {
        const Cell room = maze.tiling().roomAt(Point{pixel.col + 0.5, pixel.row + 0.5} * (1 / pixelsPerRoom));
        mask.scanLine(pixel.row)[pixel.col] = maze.tiling().contains(room) && maze.isSolid(room) ? 0 : 255;
    }
    return mask;
}

} // namespace mazewright
