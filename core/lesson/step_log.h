#pragma once

#include "core/lesson/marks.h"
#include "core/lesson/seen.h"
#include "core/model/progress.h"

// The lines such as "maze: carve 0 0 0 1" that a program in any language prints, among whatever else it
// prints.
namespace mazewright {

struct LoggedRoom {
    Cell room;
    int line = 0; ///< From 1.
};

struct StepLog {
    /// 200 x 200. A class uses far fewer.
    static constexpr int longestSide = 200;
    static constexpr int mostLines = 1'000'000;

    SourceFile file;
    std::optional<Size> size;
    std::vector<seen::Event> carving; ///< Of the first maze, if there are several.
    std::vector<LoggedRoom> visits;
    std::vector<LoggedRoom> path;
    int lastLine = 0; ///< That is a step.

    [[nodiscard]] bool isOfSolver() const { return !visits.empty() || !path.empty(); }
};

/// Whether any line of the text is such a step.
bool hasLoggedSteps(std::string_view text);

/// Throws ReadError for a step that is damaged, or if there is none.
StepLog readStepLog(std::string bytes, std::string name, Progress progress = {});

} // namespace mazewright
