#pragma once

#include "core/model/progress.h"
#include "ui/paint/board_view.h"

#include <QString>

namespace mazewright {

enum class MarkerKind : std::uint8_t { Start, Goal, Portal };

/// `label` is a portal's number, or a letter in place of S or G.
void paintMarker(QPainter& painter, MarkerKind kind, QPointF centre, const Theme& theme,
                 const QString& label = {});

/// Paints the start, the goals and the portals.
void paintMarkers(QPainter& painter, const BoardView& view, const QRectF& exposed, Progress progress = {});

} // namespace mazewright
