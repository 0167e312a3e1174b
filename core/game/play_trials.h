#pragma once

#include "core/game/game_model.h"

// What playing a level would show, by the model of the game.
namespace mazewright {

/// The tiles that the player can pass over from the start.
Grid<Code> tilesInReach(const Level& level, const GameModel& model, Cell start);

/// The least time in which the ghost outside the door could be at a node. Infinite if there is no way.
double secondsFromDoor(const GameModel& model, GameModel::NodeId goal);

/// How long a player who presses no key lives. Nothing if that is over a minute, or is left to chance because
/// a power pellet lies in the way.
std::optional<double> secondsUntilIdlerIsCaught(const Level& level, const GameModel& model, Cell start);

} // namespace mazewright
