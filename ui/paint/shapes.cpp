#include "ui/paint/shapes.h"

#include <QPainterPath>

namespace mazewright {

namespace {

constexpr int designSize = 48;

QPainterPath designOutline(const QString& text)
{
    QFont font;
    font.setPixelSize(designSize);
    font.setBold(true);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    return outline;
}

} // namespace

Rect cellsUnder(const QRectF& area)
{
    const QRect whole = area.toAlignedRect();
    return Rect::at({whole.top(), whole.left()}, {whole.height(), whole.width()});
}

double pixelsPerCell(const QPainter& painter)
{
    return painter.deviceTransform().m11();
}

double atLeast(const QPainter& painter, double units, double points)
{
    return std::max(units, points / painter.worldTransform().m11());
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath labelOutline(const QString& text, double height)
{
    QPainterPath outline = designOutline(text);
    outline.translate(-outline.boundingRect().center());
    return QTransform::fromScale(height / designSize, height / designSize).map(outline);
}

void paintLabel(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour)
{
    const QPainterPath outline = designOutline(text);
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(height / designSize, height / designSize);
    painter.translate(-outline.boundingRect().center());
    painter.fillPath(outline, colour);
}

void paintRoute(QPainter& painter, std::span<const Cell> route, Rect visible, const QColor& colour,
                double weight)
{
    QList<QLineF> legs;
    visible = visible.grown(1);
    Cell heading;
    for (std::size_t next = 1; next < route.size(); ++next) {
        const Cell to = route[next];
        const Cell step = to - route[next - 1];
        if (!visible.contains(to) || std::abs(step.row) + std::abs(step.col) != 1) {
            heading = {};
        } else if (step == heading) {
            legs.last().setP2(centreOf(to));
        } else {
            legs.append({centreOf(route[next - 1]), centreOf(to)});
            heading = step;
        }
    }
    // Round, smooth ends cost ten times as much, and show only when large.
    constexpr qsizetype fewLegs = 600;
    painter.setPen(
        QPen(colour, weight, Qt::SolidLine, legs.size() <= fewLegs ? Qt::RoundCap : Qt::SquareCap));
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, legs.size() <= fewLegs);
    painter.drawLines(legs);
}

void paintFrame(QPainter& painter, Rect cells, const QColor& colour, Qt::PenStyle style)
{
    const double margin = std::max(0.0, atLeast(painter, 0, 5) - 0.5);
    painter.setPen(QPen(colour, atLeast(painter, 0, 2.5), style, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(areaOf(cells).adjusted(-margin, -margin, margin, margin));
}

} // namespace mazewright
