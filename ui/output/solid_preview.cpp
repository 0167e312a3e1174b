// The picture is built as a printer would build the solid: in layers, each a pixel above the last. What is in
// front then hides what is behind, with no sorting of facets.

#include "ui/output/solid_preview.h"

#include "ui/output/wall_outlines.h"
#include "ui/paint/shapes.h"

#include <QtMath>

namespace mazewright {
namespace {

// From high enough to see the floor between walls of the usual height.
constexpr double viewTurn = 12;      // In degrees.
constexpr double viewSquash = 0.866; // The sine of 60 degrees, for depths,
constexpr double viewRise = 0.5;     // and its cosine, for heights.

constexpr QRgb sideShade = 0x35567d;
constexpr QRgb floorShade = 0xd9e2ee;
constexpr QRgb topShade = 0x7ba7d9;
constexpr QRgb marbleShade = 0xc8372d;

QImage layerOf(const PlaneFigure& figure, const QTransform& view, QSize size)
{
    QPainterPath path;
    for (const QPolygonF& ring : figure.rings())
        path.addPolygon(view.map(ring));
    QImage layer(size, QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    QPainter painter(&layer);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, QColor(sideShade));
    painter.end();
    return layer;
}

QImage shaded(QImage layer, QRgb shade)
{
    QPainter painter(&layer);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(layer.rect(), QColor(shade));
    painter.end();
    return layer;
}

/// What lies `height` above the floor of a marble that rests at `foot`. All are in pixels.
void paintSliceOfMarble(QPainter& painter, QPointF foot, double radius, int height)
{
    const double offCentre = height / viewRise - radius;
    if (std::abs(offCentre) >= radius)
        return;
    QRadialGradient gloss(foot - QPointF(radius / 3, radius * (viewRise + 0.4)), radius);
    gloss.setStops({{0, Qt::white}, {1, QColor(marbleShade)}});
    painter.setBrush(gloss);
    const double reach = std::sqrt(radius * radius - offCentre * offCentre);
    painter.drawEllipse(foot - QPointF(0, height), reach, reach * viewSquash);
}

} // namespace

QImage previewOfSolid(const Design& design, const RenderOptions& options, const SolidSize& size, int pixels,
                      Progress progress)
{
    const Maze& maze = mazeForSolid(design);
    const Footprint footprint = footprintOf(maze, options.look.wallWeight, options.look.isRounded, progress);
    const std::optional<Cell> start = markersInEffect(design).start;
    const double marble = start ? options.solid.marble.value_or(0) : 0;

    const QTransform slant = QTransform::fromScale(size.room, size.room * viewSquash).rotate(viewTurn);
    const double rise = (size.base + std::max(size.wallHeight, marble)) * viewRise;
    const QRectF seen =
        slant.map(footprint.plate.hull().rings().front()).boundingRect().adjusted(0, -rise, 0, 0);
    const int margin = pixels / 30;
    const double scale = (pixels - 2 * margin) / std::max(seen.width(), seen.height());
    const QTransform view =
        slant *
        QTransform::fromTranslate(margin, margin).scale(scale, scale).translate(-seen.left(), -seen.top());
    const auto layersIn = [scale](double height) { return qCeil(height * viewRise * scale); };

    QImage image((seen.size() * scale).toSize() + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QImage plate = layerOf(footprint.plate, view, image.size());
    for (int layer = 0; layer < layersIn(size.base); ++layer) {
        painter.drawImage(0, 0, plate);
        painter.translate(0, -1);
    }
    painter.drawImage(0, 0, shaded(plate, floorShade));

    const QImage walls = layerOf(footprint.walls, view, image.size());
    const int top = layersIn(size.wallHeight);
    for (int layer = 0; layer <= std::max(top, layersIn(marble)); ++layer) {
        progress.checkCancelled();
        if (layer <= top)
            painter.drawImage(0, -layer, layer < top ? walls : shaded(walls, topShade));
        if (start)
            paintSliceOfMarble(painter, view.map(centreOf(*start, maze.tiling())), marble / 2 * scale, layer);
    }
    painter.end();
    return image;
}

} // namespace mazewright
