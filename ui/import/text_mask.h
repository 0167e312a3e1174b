#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>

namespace mazewright {

/// The text in black on white, as the shape of a maze: with strokes that are wide enough for rooms, and with
/// space between the letters and under their dots. Throws Error if it is too long, or no font has a letter.
QImage textMask(const QString& text, const QFont& font);

/// More would leave letters too small for a maze on any page.
inline constexpr int mostLinesOfText = 6;

/// The same for one or more lines, each centred in a band of the same height.
QImage linesMask(const QStringList& lines, const QFont& font);
/// The words on that many lines, or on one each if they are fewer, with the longest line as short as can be.
QStringList evenLines(const QString& text, int lines);

/// The outlines as one shape to fill, in which dots and accents have gone up until `gap` is under them.
QPainterPath withDotsLifted(const QPainterPath& letters, double gap);

} // namespace mazewright
