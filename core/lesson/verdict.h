#pragma once

#include "core/model/sides.h"

#include <optional>
#include <string>
#include <vector>

namespace mazewright {

/// A line of a student's program, or of its log.
struct SourceLine {
    std::string file; ///< Without its folder.
    int number = 0;
    std::string text;
};

/// From the best to the worst. Only the last is held against a student.
enum class Grade : std::uint8_t { Passed, Remarked, NotJudged, Failed };

/// Whether a maze, a log or a part of a program is as the classroom assignment has it, and if not, where that
/// shows.
struct Verdict {
    static constexpr const char* allIsWell = "ok";
    static constexpr const char* remarked = "remark";
    static constexpr const char* notJudged = "not-judged";

    std::string code = allIsWell; ///< One of those, or else it names the mistake. Stable, for scripts.
    std::string message;
    std::optional<Cell> room;  ///< Where it went wrong.
    std::optional<Cell> other; ///< A second room that the message names.
    std::optional<SourceLine> line;
    std::vector<Side> choices;           ///< With which the backtracker makes a maze that has passed.
    std::vector<std::vector<Cell>> ways; ///< That prove it: a loop, or the ways to `room` and to `other`.

    [[nodiscard]] Grade grade() const
    {
        using enum Grade;
        return code == allIsWell   ? Passed
               : code == remarked  ? Remarked
               : code == notJudged ? NotJudged
                                   : Failed;
    }
    [[nodiscard]] bool hasPassed() const { return grade() <= Grade::Remarked; }
    [[nodiscard]] bool hasFailed() const { return grade() == Grade::Failed; }
};

/// Where a backtracker may start. By default that is the maze's first room, as in the assignment.
struct FirstRoom {
    bool isAny = false;
    std::optional<Cell> given;
};

} // namespace mazewright
