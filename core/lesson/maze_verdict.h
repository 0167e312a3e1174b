#pragma once

#include "core/generate/generator.h"
#include "core/lesson/verdict.h"

namespace mazewright {

/// The backtracker could have made a maze exactly when it is perfect and, of any two rooms side by side, one
/// lies on the way from the first room to the other. Portals and gaps in the outer wall do not count.
Verdict verifyMaze(const Maze& maze, Progress progress = {}, FirstRoom allowed = {});

/// A run of the backtracker that makes the verdict's choices, on that maze's grid.
struct Replay {
    CarvedRun run;
    std::int64_t lastStep = 0; ///< That of the last choice. Chance makes the rest.
};
Replay replayOf(Maze maze, const Verdict& verdict, Progress progress = {});

} // namespace mazewright
