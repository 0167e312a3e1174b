#pragma once

#include <QPageSize>
#include <QRgb>

// Sizes of paper, and what a printer can put on it.
namespace mazewright {

inline constexpr double millimetresPerInch = 25.4;
inline constexpr double millimetresPerPoint = millimetresPerInch / 72;

/// In millimetres. Print-on-demand services ask for lines of at least 0.75 pt.
inline constexpr double finestPrintedLine = 0.75 * millimetresPerPoint;
/// For the lines whose width we choose: a little more, since a PDF's page is rounded to whole points.
inline constexpr double safePrintedLine = 1.02 * finestPrintedLine;

/// Likewise for type.
inline constexpr double smallestPrintedType = 7 * millimetresPerPoint;

/// Qt's own grey is bluish, and a printer would mix it from its coloured inks.
inline constexpr QRgb printedGrey = 0xA0A0A0;

/// A4, or Letter where that is usual.
QPageSize usualPaper();
/// "A4", "Letter" and the like, or "150x230mm", "15x23cm" or "6x9in". Throws Error.
QPageSize paperNamed(const QString& name);

/// Says so if a line of that many millimetres is too fine to print, and is empty otherwise.
QString warningOnLine(double width);

} // namespace mazewright
