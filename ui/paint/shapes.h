#pragma once

#include "core/model/tiling.h"

#include <mazewright/geometry.h>

#include <QPainter>
#include <QPainterPath>

#include <span>

// Small pieces that the painters share, in board units.
namespace mazewright {

class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    ~PainterScope() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& painter_;
};

inline QPointF toQt(Point point)
{
    return {point.x, point.y};
}

inline QRectF toQt(Box box)
{
    return {toQt(box.low), toQt(box.high)};
}

inline Box boxOf(const QRectF& area)
{
    return {{area.left(), area.top()}, {area.right(), area.bottom()}};
}

inline QPointF centreOf(Cell room, const Tiling& tiling)
{
    return toQt(tiling.centreOf(room));
}

/// From where the path is, which is the start of the curve.
void extendPath(QPainterPath& path, const Curve& curve);
QPainterPath pathOf(const Curve& curve);
QPainterPath outlineOf(Cell room, const Tiling& tiling);
/// Joins curves end to end, so that a plotter or a cutter lifts its head as seldom as it can.
QPainterPath chained(const std::vector<Curve>& curves);

// These take square cells, as a level and a selection have.

inline QPointF centreOf(Cell cell)
{
    return {cell.col + 0.5, cell.row + 0.5};
}

inline QRectF areaOf(Rect cells)
{
    return QRect(cells.left, cells.top, cells.size().cols, cells.size().rows);
}

inline QRectF areaOf(Cell cell)
{
    return areaOf(Rect::at(cell));
}

inline QRectF squareAt(QPointF centre, double radius)
{
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

inline QLineF lineOf(Wall wall)
{
    const QPointF start = areaOf(wall.second()).topLeft();
    return {start, start + (wall.isHorizontal() ? QPointF(1, 0) : QPointF(0, 1))};
}

/// One cell's width that way.
inline QPointF stepOf(Direction way)
{
    return centreOf(Cell{}.toward(way)) - centreOf({});
}

Rect cellsUnder(const QRectF& area);

/// In device pixels.
double pixelsPerCell(const QPainter& painter);
/// `units`, or more if that would be less than `points` on the screen.
double atLeast(const QPainter& painter, double units, double points);

QPen roundPen(const QColor& colour, double width);

/// Bold text of `height` units round the origin. An outline scales smoothly, and looks the same wherever an
/// export is opened.
QPainterPath labelOutline(const QString& text, double height);

void paintLabel(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour);

/// A line through the centres of the cells. It breaks where two are not side by side, as at a portal,
/// and where it passes under one of the bridges.
void paintRoute(QPainter& painter, std::span<const Cell> route, const Tiling& tiling, const QRectF& exposed,
                const QColor& colour, double weight, std::span<const Bridge> bridges = {});

/// Tints a room and frames it, so that it shows at any zoom.
void paintLitRoom(QPainter& painter, Cell room, const Tiling& tiling, const QColor& colour);
/// A frame round some square cells that shows at any zoom.
void paintFrame(QPainter& painter, Rect cells, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);

} // namespace mazewright
