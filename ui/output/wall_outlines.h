#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "ui/output/plane_figure.h"

#include <QPainterPath>
#include <QPolygonF>

namespace mazewright {

/// The edges of the standing walls, were they `thickness` thick and all of a piece: closed polygons that do
/// not cross, for a cutter. Arcs are in short, straight steps. Throws Error for a level.
QList<QPolygonF> wallOutlines(const Design& design, double thickness, bool isRounded, Progress progress = {});
/// The same for the plate that they stand on.
QList<QPolygonF> plateOutlines(const Design& design, double thickness, bool isRounded,
                               Progress progress = {});

struct Footprint {
    PlaneFigure walls;
    /// Under the rooms and walls, and flush with the outer ones. It has the holes of the maze's shape. It is
    /// always one piece, so under a shape of several parts it is their hull.
    PlaneFigure plate;
};

Footprint footprintOf(const Maze& maze, double thickness, bool isRounded, Progress progress = {});

/// A line for each of its strokes, which strays from it by under 1/256 of a room.
QList<QPolygonF> inStraightSteps(const QPainterPath& path);

} // namespace mazewright
