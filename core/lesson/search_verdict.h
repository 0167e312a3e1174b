#pragma once

#include "core/lesson/step_log.h"
#include "core/solve/solver.h"

namespace mazewright {

/// Holds a solver's visits against that search, or with null against the one that they follow longest, and
/// its path against the maze. Throws Error for another solver than the three that are taught, or a maze that
/// has no start.
Marks markSearch(const StepLog& log, const std::shared_ptr<const Design>& maze, const Solver* solver,
                 Progress progress = {});

} // namespace mazewright
