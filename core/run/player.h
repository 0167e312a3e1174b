#pragma once

#include "core/run/recording.h"

#include <limits>
#include <memory>

namespace mazewright {

/// Shows a recorded run at any step, by applying or inverting what lies between.
class Player {
public:
    explicit Player(std::shared_ptr<const Recording> recording);

    /// Goes to the state after `step` steps, clamped to the run. If that takes more than `effort` steps of
    /// replay, it goes only that far and returns false.
    bool seek(std::int64_t step, std::int64_t effort = std::numeric_limits<std::int64_t>::max());

    [[nodiscard]] const Recording& recording() const { return *recording_; }
    [[nodiscard]] const std::shared_ptr<const Recording>& sharedRecording() const { return recording_; }
    [[nodiscard]] const Algorithm& algorithm() const { return *recording_->algorithm; }
    [[nodiscard]] const Tiling& tiling() const { return *recording_->tiling; }
    [[nodiscard]] const RunState& state() const { return state_; }
    [[nodiscard]] std::int64_t step() const { return state_.step; }
    [[nodiscard]] bool atEnd() const { return state_.step == recording_->steps; }
    [[nodiscard]] Cell current() const { return state_.marks.lattice().cell(state_.cursor); }
    [[nodiscard]] const StepDetails& lastStep() const { return details_; }
    [[nodiscard]] Lines litLines() const;

    [[nodiscard]] std::size_t depth() const { return state_.workingSet.size(); }
    /// An entry of the working set, counted from the oldest.
    [[nodiscard]] Cell entry(std::size_t position) const;
    [[nodiscard]] std::optional<std::size_t> positionOf(Cell room) const;
    [[nodiscard]] std::optional<std::int64_t> firstVisitOf(Cell room) const;

    /// The next later step that ends in a dead end, so that the one after it backtracks; or the last step.
    [[nodiscard]] std::int64_t nextDeadEnd() const;
    /// The step that ends this backtrack or the next one; or the last step.
    [[nodiscard]] std::int64_t endOfBacktrack() const;

    /// The first step from this one on after which there is a neighbour to choose; or the last step.
    [[nodiscard]] std::int64_t nextChoice() const;
    /// The side that each choice up to this step went through.
    [[nodiscard]] std::vector<Side> choicesSoFar() const;

    /// Says what the last step did.
    [[nodiscard]] std::string sentence() const;

private:
    [[nodiscard]] std::int64_t nextTurn(bool intoBacktrack) const;

    std::shared_ptr<const Recording> recording_;
    RunState state_;
    StepDetails details_;
};

} // namespace mazewright
