#pragma once

#include "core/check/analysis.h"
#include "core/game/maze_data.h"

namespace mazewright {

enum class Use : std::uint8_t { Any, FinishedGame };

/// A maze that is laid out for the game is no puzzle. The finished game has needs of its own besides,
/// and goes by the level's class in mazedata.py, if it has one.
Rules rulesFor(DesignView design, Use use, std::optional<LevelClass> levelClass = {});

} // namespace mazewright
