#pragma once

#include "ui/classroom/class_marking.h"

class QWidget;

namespace mazewright {

/// A solver's log will be held against `shown`. Returns nothing if the user cancels.
std::optional<WorkToCheck> askForWorkToCheck(QWidget* parent, std::shared_ptr<const Design> shown);

} // namespace mazewright
