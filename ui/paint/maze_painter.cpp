#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"

#include <QPainterPath>

namespace mazewright {
namespace {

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

std::vector<Curve> curvesOf(const QList<QLineF>& lines)
{
    std::vector<Curve> curves;
    for (const QLineF& line : lines)
        curves.push_back({{line.x1(), line.y1()}, {line.x2(), line.y2()}});
    return curves;
}

/// Qt rounds the end of a wide line otherwise than its sides, which leaves a pixel sticking out of a
/// junction.
void fillWalls(QPainter& painter, const QList<QLineF>& walls, double width, const QColor& colour)
{
    const QMarginsF reach = QMarginsF(1, 1, 1, 1) * (width / 2);
    // Off the half pixel, where rounding could go either way.
    const double nudge = 0.01 / pixelsPerCell(painter);
    for (const QLineF& wall : walls)
        painter.fillRect((QRectF(wall.p1(), wall.p2()) + reach).translated(nudge, nudge), colour);
}

void paintPosts(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells, double weight)
{
    for (const Cell cell : cells) {
        const Cell diagonal = cell - Cell{1, 1};
        if (maze.isPassage({cell, Direction::North}) && maze.isPassage({cell, Direction::West}) &&
            maze.isPassage({diagonal, Direction::East}) && maze.isPassage({diagonal, Direction::South}))
            painter.fillRect(squareAt(areaOf(cell).topLeft(), weight / 2), view.theme.faint);
    }
}

// A locked wall has a bead on it and a locked passage a tie through it, so colour is not the only sign.
void paintLocks(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells, double weight)
{
    const QList<QLineF> lines =
        wallRuns(cells, [&maze](Wall wall) { return maze.isLocked(wall) && !maze.isOpen(wall); });
    QList<QLineF> ties;
    forEachWallWithin(cells, [&](Wall wall) {
        if (maze.isLocked(wall) && maze.isOpen(wall))
            ties.append({centreOf(wall.first()), centreOf(wall.second())});
        else if (maze.isLocked(wall))
            painter.fillRect(squareAt(lineOf(wall).center(), weight * 1.2), view.theme.lock);
    });
    painter.setPen(QPen(view.theme.lock, weight, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
    painter.setPen(QPen(mixed(view.theme.floor, view.theme.lock, 0.35), 0.4, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(ties);
}

} // namespace

void paintMazeShapes(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells)
{
    const Theme& theme = view.theme;
    const bool isVector = view.medium == Medium::Vector;
    painter.setRenderHint(QPainter::Antialiasing, false);
    fillCells(painter, cells, [&](Cell cell) {
        const QRgb colour = maze.isSolid(cell)
                                ? theme.solid.rgb()
                                : view.tint.over(theme.floor.rgb(), latticeOf(maze).index(cell));
        return colour == theme.backdrop.rgb() ? 0 : colour;
    });

    const double scale = pixelsPerCell(painter);
    const double weight =
        isVector ? view.wallWeight : std::max(1.0, std::round(view.wallWeight * scale)) / scale;
    const auto stroke = [&](double width, auto belongs) {
        const QList<QLineF> walls = wallRuns(
            cells, [&](Wall wall) { return !maze.isOpen(wall) && maze.hasWall(wall) && belongs(wall); });
        painter.setPen(view.hasRoundedWalls
                           ? roundPen(theme.wall, width)
                           : QPen(theme.wall, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setRenderHint(QPainter::Antialiasing, isVector);
        if (isVector)
            painter.strokePath(chained(curvesOf(walls)), painter.pen());
        else
            fillWalls(painter, walls, width, theme.wall);
    };
    if (needsOutline(view, maze)) {
        stroke(weight, [&maze](Wall wall) { return maze.isInner(wall); });
        stroke(outlineWeight(weight), [&maze](Wall wall) { return !maze.isInner(wall); });
    } else {
        stroke(weight, [](Wall) { return true; });
    }

    if (view.medium == Medium::Editor) {
        paintPosts(painter, maze, view, cells, weight);
        paintLocks(painter, maze, view, cells, weight);
    }
}

} // namespace mazewright
