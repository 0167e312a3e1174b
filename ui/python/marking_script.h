#pragma once

#include "core/lesson/program_verdict.h"
#include "core/model/progress.h"

#include <QString>

#include <chrono>
#include <map>

// One call of resources/scripts/mark_student.py.
namespace mazewright {

struct PlannedRun {
    std::uint64_t seed = 0;
    Size size;
    /// With its lines, its stack and print(). That takes some twenty times as long as the doors alone.
    bool isWatchedClosely = true;
};

struct ScriptResult {
    std::vector<Check> checks;
    bool isUsable = false; ///< Whether a maze could be made at all.
    std::vector<ProgramRun> runs;
    std::map<std::string, SourceFile> files; ///< By their paths.
    std::string output;
};

/// With no runs, it tries the methods one by one. Throws Error if it cannot be started.
ScriptResult runMarkingScript(const QString& python, const QString& program, std::span<const PlannedRun> runs,
                              std::chrono::seconds timeLimit, Progress progress);

} // namespace mazewright
