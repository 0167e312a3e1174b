#pragma once

#include "core/solve/route.h"
#include "ui/paint/theme.h"

#include <QLineF>
#include <QList>

class QPainter;

namespace mazewright {

/// A gap in the outer wall at the start or at a goal.
struct Entrance {
    Cell room;
    QPointF door;
    QLineF arrow; ///< Outside, and in the direction of travel.
    bool isStart = false;
};

/// Without a length the arrows grow with the maze, so that they can be found on a page.
QList<Entrance> entrancesOf(const Maze& maze, const Route& ends, std::optional<double> arrowLength = {});
void paintEntrance(QPainter& painter, const Entrance& entrance, const Theme& theme);

} // namespace mazewright
