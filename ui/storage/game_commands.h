#pragma once

#include "ui/system/game_command.h"

#include <optional>

// The command that plays the levels of each folder. It is kept in the user's settings and nowhere else, so
// that no file can bring one with it.

namespace mazewright {

std::optional<GameCommand> gameCommandFor(const QString& levelsFolder);
/// The latest of a game that has this folder inside its own, to be offered and not run.
std::optional<GameCommand> gameCommandAround(const QString& levelsFolder);
void rememberGameCommand(const QString& levelsFolder, const GameCommand& command);

} // namespace mazewright
