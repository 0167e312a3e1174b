#pragma once

#include "ui/paint/shapes.h"

// The walls of square rooms, as straight lines.
namespace mazewright {

/// The walls round `cells` that `isDrawn` accepts, each straight run as one line.
template <class IsDrawn>
QList<QLineF> wallRuns(Rect cells, IsDrawn isDrawn)
{
    QList<QLineF> runs;
    const auto take = [&](Wall wall) {
        if (!isDrawn(wall))
            return;
        const QLineF line = lineOf(wall);
        if (!runs.isEmpty() && runs.last().p2() == line.p1() &&
            (runs.last().dy() == 0) == wall.isHorizontal())
            runs.last().setP2(line.p2());
        else
            runs.append(line);
    };
    for (const Cell cell : Rect{cells.top, cells.left, cells.bottom + 1, cells.right})
        take({cell, Direction::North});
    for (const Cell flipped : Rect{cells.left, cells.top, cells.right + 1, cells.bottom})
        take({{flipped.col, flipped.row}, Direction::West});
    return runs;
}

/// Qt rounds the end of a wide line otherwise than its sides, which leaves a pixel sticking out of a
/// junction.
inline void fillWalls(QPainter& painter, const QList<QLineF>& walls, double width, const QColor& colour)
{
    const QMarginsF reach = QMarginsF(1, 1, 1, 1) * (width / 2);
    // Off the half pixel, where rounding could go either way.
    const double nudge = 0.01 / pixelsPerCell(painter);
    for (const QLineF& wall : walls)
        painter.fillRect((QRectF(wall.p1(), wall.p2()) + reach).translated(nudge, nudge), colour);
}

} // namespace mazewright
