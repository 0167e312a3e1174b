#pragma once

#include "core/run/player.h"

// A person takes the steps of depth-first search, breadth-first search or A*.
namespace mazewright {

/// Every room that the solver could rightly take next. None while it must pop, or at its end.
std::vector<Cell> roomsDueNext(const Player& player);

/// For any other room, a sentence that gives the rule away but not the answer.
std::string whyNotDue(const Player& player, Cell room);

/// The rooms that it has taken up to this step, for recordSolving().
std::vector<Cell> roomsTakenSoFar(const Player& player);

} // namespace mazewright
