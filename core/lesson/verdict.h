#pragma once

#include "core/model/sides.h"

#include <optional>
#include <string>
#include <vector>

namespace mazewright {

/// A line of a student's program.
struct SourceLine {
    std::string file; ///< Without its folder.
    int number = 0;
    std::string text;
};

/// Whether a maze or a program is the classroom assignment's backtracker, and if not, where that shows.
struct Verdict {
    static constexpr std::string_view allIsWell = "ok";

    std::string_view code = allIsWell; ///< Names the mistake. Stable, for scripts.
    std::string message;
    std::optional<Cell> room;  ///< Where it went wrong.
    std::optional<Cell> other; ///< A second room that the message names.
    std::optional<SourceLine> line;
    std::vector<Side> choices;           ///< With which the backtracker does the same, for as long as it can.
    std::vector<std::vector<Cell>> ways; ///< That prove it: a loop, or the ways to `room` and to `other`.

    [[nodiscard]] bool isBacktracker() const { return code == allIsWell; }
};

} // namespace mazewright
