#pragma once

#include "core/check/problem.h"
#include "core/solve/effort.h"
#include "core/solve/key_shades.h"
#include "core/solve/solver.h"
#include "core/solve/survey.h"

namespace mazewright {

struct Findings;

/// What a design is judged by.
struct Rules {
    bool isPuzzle = true; ///< Whether a maze should have ends, no loop and no sealed room.
    std::function<void(const Findings& findings, ProblemList& problems)> checkMore;
};

struct Overlays {
    bool distances = false;
    bool deadEnds = false;
    bool keys = false; ///< In a level with doors, in place of the distances.

    friend bool operator==(const Overlays&, const Overlays&) = default;
};

/// The parts of a byte in Analysis::shades.
struct Shade {
    static constexpr unsigned distanceMask =
        127; ///< From 1 at the start to 127 at the farthest; 0 if cut off.
    static constexpr unsigned deadEnd = 128;
};

/// All that is said about a design while it is drawn.
struct Analysis {
    Survey survey; ///< Its loops are without those within halls.
    std::int64_t halls = 0;
    /// Of a level: its blocks of 2 x 2 floor tiles. Each is a loop to the survey, and none to the eye.
    std::int64_t openSquares = 0;
    Route route;
    Solution solution;
    std::optional<std::int64_t> effort; ///< Of a maze that can be solved.
    Decoys decoys;
    std::vector<Problem> problems;
    TileCounts tiles;  ///< Of a level.
    Grid<Code> shades; ///< Empty unless an overlay was asked for.
    /// If there are any, the shades number these from 1, in place of distances.
    std::vector<KeyStage> keyStages;
};

Analysis analyse(DesignView design, const Rules& rules = {}, Overlays overlays = {}, Progress progress = {});

} // namespace mazewright
