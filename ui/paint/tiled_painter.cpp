#include "ui/paint/bands.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

/// The walls of those rooms that `isDrawn` accepts, each once.
template <class IsDrawn>
std::vector<Curve> wallsOf(const std::vector<Cell>& rooms, const Tiling& tiling, IsDrawn isDrawn)
{
    std::vector<Curve> walls;
    for (const Cell room : rooms) {
        for (const Side side : tiling.sidesOf(room)) {
            const Edge wall = tiling.wallAt(room, side);
            if ((wall.first() == room || !tiling.contains(wall.first())) && isDrawn(wall))
                walls.push_back(tiling.curveAt(room, side));
        }
    }
    return walls;
}

/// An arc that bulges by under a tenth of a pixel is a line, which Qt draws several times as fast.
QPainterPath onPixels(Curve curve, double scale)
{
    const Point chord = curve.to - curve.from;
    if (curve.pivot && dot(chord, chord) / (8 * distanceBetween(curve.from, *curve.pivot)) * scale < 0.1)
        curve.pivot.reset();
    return pathOf(curve);
}

void strokeWalls(QPainter& painter, const std::vector<Curve>& walls, const QPen& pen, Medium medium)
{
    if (medium == Medium::Vector) {
        painter.strokePath(chained(walls), pen);
        return;
    }
    // Qt fills one long, tangled outline far more slowly than many short ones.
    for (const Curve& wall : walls)
        painter.strokePath(onPixels(wall, pixelsPerCell(painter)), pen);
}

// The signs are those of a square maze: a bead on a locked wall, a tie through a locked passage, and a post
// where no wall marks a corner.
void paintPostsAndTies(QPainter& painter, const Maze& maze, const BoardView& view,
                       const std::vector<Cell>& rooms, double weight)
{
    const Tiling& tiling = maze.tiling();
    const Theme& theme = view.theme;
    for (const Curve& door : wallsOf(rooms, tiling, [&maze](Edge wall) { return maze.isPassage(wall); })) {
        for (const Point corner : {door.from, door.to})
            painter.fillRect(squareAt(toQt(corner), weight / 3), theme.faint);
    }
    paintLockedPassages(painter, maze, view, rooms, Qt::RoundCap);
}

void paintLockedWalls(QPainter& painter, const Maze& maze, const BoardView& view,
                      const std::vector<Cell>& rooms, double weight)
{
    const auto locked = wallsOf(rooms, maze.tiling(),
                                [&maze](Edge wall) { return maze.isLocked(wall) && !maze.isOpen(wall); });
    strokeWalls(painter, locked, roundPen(view.theme.lock, weight), view.medium);
    painter.setPen(Qt::NoPen);
    painter.setBrush(view.theme.lock);
    for (const Curve& wall : locked)
        painter.drawEllipse(squareAt(toQt(wall.middle()), weight * 1.3));
}

void paintRoomsAndWalls(QPainter& painter, const Maze& maze, const BoardView& view, const QRectF& exposed)
{
    const Tiling& tiling = maze.tiling();
    const Theme& theme = view.theme;
    // With a margin, since a wall is drawn with the room that has it.
    std::vector<Cell> rooms = tiling.roomsIn(boxOf(exposed).grown(1));
    // For a thin band through the middle of a round maze, that is a whole disc.
    if (view.medium == Medium::Editor) {
        std::erase_if(rooms, [&tiling, reach = toQt(boxOf(exposed).grown(0.4))](Cell room) {
            return !outlineOf(room, tiling).controlPointRect().intersects(reach);
        });
    }

    // Smooth edges would leave a seam between two rooms of one colour.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell room : rooms) {
        const QRgb colour = maze.isSolid(room)
                                ? theme.solid.rgb()
                                : view.tint.over(theme.floor.rgb(), latticeOf(maze).index(room));
        if (colour != theme.backdrop.rgb())
            painter.fillPath(outlineOf(room, tiling), QColor(colour));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const double weight = view.medium == Medium::Vector
                              ? view.wallWeight
                              : std::max(view.wallWeight, 1 / pixelsPerCell(painter));
    if (view.medium == Medium::Editor && view.showsLocks)
        paintPostsAndTies(painter, maze, view, rooms, weight);
    const auto stroke = [&](double width, auto belongs) {
        const auto stands = [&](Edge wall) {
            return !maze.isOpen(wall) && maze.hasWall(wall) && belongs(wall);
        };
        strokeWalls(painter, wallsOf(rooms, tiling, stands), roundPen(theme.wall, width), view.medium);
    };
    if (needsOutline(view, maze)) {
        stroke(weight, [&maze](Edge wall) { return maze.isInner(wall); });
        // Its doors are narrower than a square room's, and a heavier line would all but close an entrance.
        stroke((weight + outlineWeight(weight)) / 2, [&maze](Edge wall) { return !maze.isInner(wall); });
    } else {
        stroke(weight, [](Edge) { return true; });
    }
    if (view.medium == Medium::Editor && view.showsLocks)
        paintLockedWalls(painter, maze, view, rooms, weight);
}

} // namespace

void paintLockedPassages(QPainter& painter, const Maze& maze, const BoardView& view,
                         const std::vector<Cell>& rooms, Qt::PenCapStyle cap)
{
    const Tiling& tiling = maze.tiling();
    QList<QLineF> ties;
    for (const Cell room : rooms) {
        for (const Side side : tiling.sidesOf(room)) {
            if (const Edge wall = tiling.wallAt(room, side); maze.isLocked(wall) && maze.isOpen(wall))
                ties.append({centreOf(room, tiling), toQt(tiling.curveAt(room, side).middle())});
        }
    }
    painter.setPen(QPen(mixed(view.theme.floor, view.theme.lock, 0.35), 0.34, Qt::SolidLine, cap));
    painter.drawLines(ties);
}

void paintTiledShapes(QPainter& painter, const Maze& maze, const BoardView& view, const QRectF& exposed)
{
    if (view.medium != Medium::Editor) {
        paintRoomsAndWalls(painter, maze, view, exposed);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QRectF area = toQt(view.tiling().extent().grown(0.5)) & exposed;
    paintInBands(painter, toDevice.mapRect(area).toAlignedRect(), QImage::Format_ARGB32_Premultiplied,
                 [&](QImage& band, QPoint corner) {
                     band.fill(Qt::transparent);
                     QPainter onBand(&band);
                     onBand.setTransform(toDevice * QTransform::fromTranslate(-corner.x(), -corner.y()));
                     paintRoomsAndWalls(onBand, maze, view,
                                        onBand.transform().inverted().mapRect(QRectF(band.rect())));
                 });
}

} // namespace mazewright
