#pragma once

#include "core/solve/solver.h"

// The runs that students trace on paper.
namespace mazewright {

struct TracingTask {
    /// Any more, and a stack would not fit its line.
    static constexpr std::int64_t mostRooms = 25;

    std::shared_ptr<const Recording> recording;
    Maze maze; ///< As the run leaves it. For a solver, with its start and goal.

    /// The lines of its table, which must not give away the number of steps.
    [[nodiscard]] std::int64_t lines() const;
};

struct TracingRecipe {
    static constexpr int mostSheets = 200;

    Maze maze{4, 4};                ///< Blank, unless `isCarved`.
    bool isCarved = false;          ///< A solver's sheets then differ in their start and goal.
    const Solver* solver = nullptr; ///< Null for the backtracker.
    std::uint64_t seed = 0;
    int count = 1; ///< A single sheet has just the run of that seed, or of that maze as it is.
};

/// All different, and of about the same length. Throws Error if there are not so many, or for what no sheet
/// can show.
std::vector<TracingTask> tracingTasks(const TracingRecipe& recipe);

/// The maze that a solver is shown on when none is given. It has loops, without which the searches look much
/// alike.
Maze mazeToSearch(Maze blank, std::uint64_t seed);

} // namespace mazewright
