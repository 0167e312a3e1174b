#include "ui/paint/entrance_painter.h"

#include "ui/paint/shapes.h"

namespace mazewright {

QList<Entrance> entrancesOf(const Maze& maze, const Route& ends, std::optional<double> arrowLength)
{
    const Tiling& tiling = maze.tiling();
    // About 6 mm on A4.
    const double length =
        arrowLength.value_or(std::max(0.9, std::max(tiling.extent().high.x, tiling.extent().high.y) / 32));
    const double clearance = std::min(0.2, length / 4.5);
    QList<Entrance> entrances;
    const auto add = [&](Cell room, bool isStart) {
        const Sides doors = openingsOf(maze, room);
        if (doors.empty())
            return;
        const Curve gap = tiling.curveAt(room, doors[0]);
        const QPointF door = toQt(gap.middle());
        // A bent room's centre need not lie straight behind its door.
        const QLineF unit = (tiling.isSmooth() ? QLineF(toQt(gap.from), toQt(gap.to)).normalVector()
                                               : QLineF(centreOf(room, tiling), door))
                                .unitVector();
        const QPointF outwards(unit.dx(), unit.dy());
        const QLineF leaving(door + outwards * clearance, door + outwards * (clearance + length));
        entrances.append({room, door, isStart ? QLineF(leaving.p2(), leaving.p1()) : leaving, isStart});
    };
    if (ends.start)
        add(*ends.start, true);
    for (const Cell goal : ends.goals)
        add(goal, false);
    return entrances;
}

void paintEntrance(QPainter& painter, const Entrance& entrance, const Theme& theme)
{
    const QPointF tail = entrance.arrow.p1();
    const QPointF along = entrance.arrow.p2() - tail;
    const QPointF across(along.y(), -along.x());
    const QPointF neck = tail + along * 0.5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(entrance.isStart ? theme.start : theme.goal);
    painter.drawPolygon(QPolygonF{tail + across * 0.11, neck + across * 0.11, neck + across * 0.34,
                                  tail + along, neck - across * 0.34, neck - across * 0.11,
                                  tail - across * 0.11});
}

} // namespace mazewright
