#pragma once

#include "ui/classroom/class_marking.h"

class QWidget;

namespace mazewright {

class Workspace;

/// A window of its own: the table, each student's feedback, and their reports.
/// It takes the place of any earlier one.
void showClassMarks(Workspace& workspace, const QString& folder, std::vector<MarkedWork> marked,
                    std::function<void(const MarkedWork&)> play);

/// That window, shown or not. Null if no class has been marked.
QWidget* classMarksOf(const Workspace& workspace);

} // namespace mazewright
