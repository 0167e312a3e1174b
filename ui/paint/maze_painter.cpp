#include "core/model/bridges.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"
#include "ui/paint/wall_runs.h"

#include <QPainterPath>

namespace mazewright {
namespace {

std::vector<Curve> curvesOf(const QList<QLineF>& lines)
{
    std::vector<Curve> curves;
    for (const QLineF& line : lines)
        curves.push_back({{line.x1(), line.y1()}, {line.x2(), line.y2()}});
    return curves;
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
    // A tie that goes under a bridge stops short of the rail.
    const auto endIn = [&maze](Cell room, Cell other) {
        const bool isUnder = passesUnder(maze.markers().bridges, room, other);
        return QLineF(centreOf(room), centreOf(other)).pointAt(isUnder ? 0.62 : 0);
    };
    forEachWallWithin(cells, [&](Wall wall) {
        if (maze.isLocked(wall) && maze.isOpen(wall))
            ties.append({endIn(wall.first(), wall.second()), endIn(wall.second(), wall.first())});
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
    if (view.hasCorridorLook()) {
        paintCorridors(painter, maze, view, cells);
    } else if (needsOutline(view, maze)) {
        stroke(weight, [&maze](Wall wall) { return maze.isInner(wall); });
        stroke(outlineWeight(weight), [&maze](Wall wall) { return !maze.isInner(wall); });
    } else {
        stroke(weight, [](Wall) { return true; });
    }

    if (view.medium == Medium::Editor) {
        if (!view.hasCorridorLook())
            paintPosts(painter, maze, view, cells, weight);
        if (view.showsLocks)
            paintLocks(painter, maze, view, cells, weight);
    }
}

} // namespace mazewright
