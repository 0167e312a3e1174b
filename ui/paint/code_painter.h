#pragma once

#include "ui/paint/run_words.h"
#include "ui/paint/theme.h"

#include <QRect>

class QFontMetrics;
class QPainter;

namespace mazewright {

/// With room for every line, and for "false" after each test.
QSize sizeOfCode(const QList<CodeLine>& code, const QFontMetrics& metrics);
/// In the painter's font.
void paintCode(QPainter& painter, const QRect& area, const QList<CodeLine>& code, const Theme& theme);

} // namespace mazewright
