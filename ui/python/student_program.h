#pragma once

#include "core/lesson/verdict.h"
#include "core/model/progress.h"

#include <mazewright/error.h>

#include <QString>

#include <chrono>

namespace mazewright {

/// A student's Maze.py, and how to run it.
struct StudentProgram {
    /// The assignment's countUnvisited() makes the time grow with the square of the rooms.
    static constexpr int longestSide = 30;

    QString path;
    QString python; ///< Empty for the one that findPython() finds.
    Size size{10, 10};
    std::optional<std::uint64_t> seed; ///< Without one several are tried, since some mistakes seldom show.
    std::chrono::seconds timeLimit{10};
};

struct StudentRun {
    Verdict verdict;
    std::uint64_t seed = 0;
    Size size;
    int runs = 0;
    QString log; ///< What it printed with that seed.
};

/// There is no Python, or the one that was named does not run.
class PythonMissing : public Error {
public:
    using Error::Error;
};

/// Runs it in a process of its own, with all the user's rights. Throws Error if it cannot be run.
StudentRun runStudentProgram(const StudentProgram& program, Progress progress = {});

} // namespace mazewright
