#pragma once

#include "core/edit/key_placing.h"

#include <QString>

class QWidget;

namespace mazewright {

class Jobs;

/// Gives the legend the keys that it lacks, and places them. Returns what the user should know. Throws Error.
QString addKeysTo(Level& level, const KeyPlacing& placing, Progress progress);

/// Nothing if the user cancels.
std::optional<KeyPlacing> askToAddKeys(QWidget* parent, Jobs& jobs, const Level& level);

} // namespace mazewright
