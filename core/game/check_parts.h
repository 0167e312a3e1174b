#pragma once

#include "core/check/problem.h"
#include "core/game/maze_data.h"

// The checks that checkForGame() is made of, where they have a file of their own.

namespace mazewright {

template <class Mend>
Fix levelFix(std::string_view label, Mend mend)
{
    return {label, [mend](Level& level, Progress) { mend(level); }};
}

/// Whether numpy's loadtxt() can read the level's two files.
void checkFiles(const Level& level, ProblemList& problems);
void checkAgainstClass(const Level& level, const LevelClass& levelClass, ProblemList& problems);

/// Returns whether the house is as the game has it.
bool checkHouse(const Level& level, ProblemList& problems);

/// Where the player and the ghosts get to, by the GameModel.
void checkPlay(const Level& level, ProblemList& problems);

} // namespace mazewright
