#pragma once

#include "core/run/player.h"

// What can be asked of a run that is watched as an exercise.
namespace mazewright {

struct RunQuestion {
    std::int64_t step = 0; ///< Whose room is the answer.
    bool isOfPop = false;
    bool isForced = false;     ///< The list holds no other room.
    std::vector<Cell> offered; ///< The answer and some rooms that might be taken for it, in reading order.
};

/// One for each step up to `steps` that only one room is right for. Only the backtracker and the three
/// searches have any.
std::vector<RunQuestion> questionsOn(const std::shared_ptr<const Recording>& recording, std::int64_t steps);

/// Which steps a teacher wants asked.
struct Asking {
    int count = 0;                   ///< So many, spread over the run, and none forced if that can be.
    std::vector<std::int64_t> steps; ///< Or else just these.
};

/// From "3, 7, 12". Throws Error.
std::vector<std::int64_t> stepsListedIn(std::string_view text);

/// Throws Error for a step that cannot be asked, and names the nearest that can.
std::vector<RunQuestion> chosenQuestions(const std::vector<RunQuestion>& possible, const Asking& asking);

} // namespace mazewright
