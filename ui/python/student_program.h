#pragma once

#include "core/lesson/marks.h"
#include "core/model/progress.h"

#include <QString>

#include <chrono>

namespace mazewright {

/// How to run a student's Maze.py.
struct ProgramOptions {
    /// The assignment's countUnvisited() makes the time grow with the square of the rooms.
    static constexpr int longestSide = 30;

    QString python; ///< Empty for the one that findPython() finds.
    Size size{10, 10};
    std::optional<std::uint64_t> seed;  ///< Without one many are tried, since some mistakes seldom show.
    std::chrono::seconds timeLimit{10}; ///< For each run, and each method that is tried.
    FirstRoom first;
};

/// There is no Python, or the one that was named does not run.
class PythonMissing : public Error {
public:
    using Error::Error;
};

/// The program to run students' files in that folder with. Throws PythonMissing.
QString pythonFor(const QString& folder, const ProgramOptions& options, Progress progress = {});

/// Runs it in processes of its own, with all the user's rights. `python` is from pythonFor(). Throws Error if
/// the file cannot be read; whatever the program does is a verdict.
Marks markProgram(const QString& path, const QString& python, const ProgramOptions& options,
                  Progress progress = {});

} // namespace mazewright
