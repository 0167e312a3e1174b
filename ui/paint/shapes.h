#pragma once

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

/// A line through the centres of the cells. It breaks where two are not side by side, as at a portal.
void paintRoute(QPainter& painter, std::span<const Cell> route, Rect visible, const QColor& colour,
                double weight);

/// A frame round some cells that shows at any zoom.
void paintFrame(QPainter& painter, Rect cells, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);

} // namespace mazewright
