#pragma once

#include "ui/system/game_command.h"

#include <optional>

class QWidget;

namespace mazewright {

/// Shows what would be run on `file`. Returns nothing if the user cancels.
std::optional<GameCommand> askForGameCommand(QWidget* parent, const QString& file,
                                             const GameCommand& suggestion);

} // namespace mazewright
