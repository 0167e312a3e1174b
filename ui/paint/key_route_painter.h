#pragma once

#include "ui/paint/board_view.h"

namespace mazewright {

/// A way through a level that comes back on itself. Where it does, it keeps to the right, so that both
/// directions show. Arrows point along it, and the keys are numbered as it fetches them.
void paintKeyRoute(QPainter& painter, std::span<const Cell> way, const BoardView& view, const QRectF& exposed,
                   const QColor& colour);

} // namespace mazewright
