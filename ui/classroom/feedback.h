#pragma once

#include "core/lesson/marks.h"
#include "ui/paint/theme.h"

#include <QImage>

// What a student is told. The HTML is plain enough for both a browser and a QTextBrowser.
namespace mazewright {

/// A sign, so that colour alone never tells.
QString signOf(Grade grade);
/// As in a table, such as "fault".
QString wordOf(Grade grade);
QColor colourOf(Grade grade, const Theme& theme);

/// Such as "2 parts to mend".
QString headlineOf(const Marks& marks);

/// Every check, the faults first and each with its line. `picture`, which is HTML, goes after the faults.
QString feedbackHtml(const Marks& marks, const Theme& theme, const QString& picture = {});

/// The last step before the algorithm went wrong, with the rooms in question lit. Null if it did not.
QImage pictureOfFault(const Marks& marks);
/// For feedbackHtml(), with the picture inside it.
QString pictureHtml(const Marks& marks);

} // namespace mazewright
