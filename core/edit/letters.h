#pragma once

#include "core/model/design.h"

namespace mazewright {

/// For a blank maze in the shape of a word. Bars one room wide join each dot or accent to its letter, and
/// each letter to the next, high and low by turns, so that the way through leads through them all. The start
/// goes to the far left and the goal to the far end. Several lines, of equal heights, are passed to the right
/// and to the left by turns.
void joinLetters(Maze& maze, int lines = 1);

} // namespace mazewright
