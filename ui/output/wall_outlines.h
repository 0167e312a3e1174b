#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

#include <QPolygonF>

namespace mazewright {

/// The edges of the standing walls, were they `thickness` thick and all of a piece: closed polygons that do
/// not cross, for a cutter. Arcs are in short, straight steps. Throws Error for a level.
QList<QPolygonF> wallOutlines(const Design& design, double thickness, bool isRounded, Progress progress = {});

} // namespace mazewright
