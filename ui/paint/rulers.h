#pragma once

#include "core/model/tiling.h"
#include "ui/paint/theme.h"

#include <QMargins>
#include <QRectF>

class QFontMetrics;
class QPainter;

namespace mazewright {

/// The room that the numbers need, in the units of the font.
QMargins marginsOfRulers(const Tiling& tiling, const QFontMetrics& metrics);

/// Row and column numbers in the painter's font, with those of `lit` marked. They stand outside the board, or
/// at the edge of `visible` where the board runs out of it. Where rows and columns are not straight, each
/// room gets its address.
void paintRulers(QPainter& painter, const Tiling& tiling, const QRectF& visible, std::optional<Cell> lit,
                 const Theme& theme);

} // namespace mazewright
