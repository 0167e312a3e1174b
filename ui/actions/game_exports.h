#pragma once

#include "ui/dialogs/game_dialogs.h"

#include <QVariantMap>

#include <functional>

// Putting levels into the pacmancode game.

namespace mazewright {

class Editor;

using AfterExport = std::function<void(const GameTarget&)>;

void exportForGame(Editor& editor);
/// To where it was last installed, or else asks where. Calls `then` once the game has it.
void installForPlay(Editor& editor, const AfterExport& then);
void installPack(Editor& editor, std::vector<NamedLevel> levels, const GameTarget& target,
                 const AfterExport& then);

std::optional<GameTarget> gameTargetIn(const QVariantMap& recipe);
void setLastGameExport(Editor& editor, const GameTarget& target);

} // namespace mazewright
