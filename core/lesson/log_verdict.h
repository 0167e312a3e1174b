#pragma once

#include "core/lesson/step_log.h"
#include "core/solve/solver.h"

namespace mazewright {

struct LogOptions {
    FirstRoom first;
    /// What a solver's log is held against, unless the log carves a maze of its own.
    std::shared_ptr<const Design> maze;
    const Solver* solver = nullptr; ///< Null for whichever of the three it follows best.
};

/// Checks a generator's steps, a solver's, or first the one and then the other. Throws Error if that cannot
/// be done.
Marks markLog(StepLog log, const LogOptions& options, Progress progress = {});

} // namespace mazewright
