// A ball goes everywhere if it can roll from the centre of each room to the middle of each of its doors. So
// we try a few tracks between the two, and measure how near the best of them comes to the room's walls and
// posts. Nothing is taken for granted about the shape of a room.

#include "ui/output/narrowest_way.h"

#include "ui/output/wall_outlines.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

double distanceToStep(QPointF point, const QLineF& step)
{
    const QPointF along = step.p2() - step.p1();
    const double square = QPointF::dotProduct(along, along);
    const double share = square > 0 ? QPointF::dotProduct(point - step.p1(), along) / square : 0;
    const QPointF way = step.pointAt(std::clamp(share, 0.0, 1.0)) - point;
    return std::sqrt(QPointF::dotProduct(way, way));
}

double widthFreeAlong(const QLineF& track, const QList<QLineF>& obstacles)
{
    double nearest = 0.5;
    for (const QLineF& obstacle : obstacles) {
        if (track.intersects(obstacle) == QLineF::BoundedIntersection)
            return 0;
        nearest =
            std::min({nearest, distanceToStep(track.p1(), obstacle), distanceToStep(track.p2(), obstacle),
                      distanceToStep(obstacle.p1(), track), distanceToStep(obstacle.p2(), track)});
    }
    return 2 * nearest;
}

/// The standing walls in straight steps, and the posts as steps of no length.
QList<QLineF> obstaclesRound(Cell room, const Maze& maze)
{
    QList<QLineF> obstacles;
    for (const Side side : sidesOfRoom(maze, room)) {
        const Curve curve = maze.tiling().curveAt(room, side);
        obstacles << QLineF(toQt(curve.from), toQt(curve.from));
        if (maze.isOpen(maze.tiling().wallAt(room, side)))
            continue;
        for (const QPolygonF& line : inStraightSteps(pathOf(curve))) {
            for (qsizetype point = 1; point < line.size(); ++point)
                obstacles << QLineF(line[point - 1], line[point]);
        }
    }
    return obstacles;
}

double widthFreeTo(const Curve& door, QPointF centre, const QList<QLineF>& obstacles)
{
    const QPointF middle = pathOf(door).pointAtPercent(0.5);
    const Point chord = door.to - door.from;
    const QPointF inwards = QPointF(-chord.y, chord.x) / std::max(hair, distanceBetween(door.from, door.to));
    double widest = 0;
    // Straight there, or by a point up to half a room in front of the door, so as to meet it squarely.
    for (const double runUp : {0.0, 0.25, 0.5}) {
        const QPointF turn = middle + inwards * runUp;
        widest = std::max(widest, std::min(widthFreeAlong({centre, turn}, obstacles),
                                           widthFreeAlong({turn, middle}, obstacles)));
    }
    return widest;
}

} // namespace

double narrowestWayOf(const Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    double narrowest = 1;
    if (tiling.isSquare())
        return narrowest;
    for (const Cell room : maze.bounds()) {
        const QList<QLineF> obstacles = obstaclesRound(room, maze);
        for (const Side side : sidesOfRoom(maze, room)) {
            if (maze.isOpen(tiling.wallAt(room, side)))
                narrowest = std::min(
                    narrowest, widthFreeTo(tiling.curveAt(room, side), centreOf(room, tiling), obstacles));
        }
    }
    return narrowest;
}

} // namespace mazewright
