#pragma once

#include "ui/classroom/class_marking.h"

class QWidget;

namespace mazewright {

/// A solver's log can be held against `shown`, which has that name, or is null. Returns nothing if the user
/// cancels.
std::optional<WorkToCheck> askForWorkToCheck(QWidget* parent, std::shared_ptr<const Design> shown,
                                             const QString& name);

} // namespace mazewright
