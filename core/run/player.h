#pragma once

#include "core/run/recording.h"

#include <limits>
#include <memory>

namespace mazewright {

/// How much happens at a time.
enum class Grain : std::uint8_t { Step, Line };

/// Shows a recorded run at any step, by applying or inverting what lies between.
class Player {
public:
    explicit Player(std::shared_ptr<const Recording> recording);

    /// Goes to the state after `step` steps, clamped to the run. If that takes more than `effort` steps of
    /// replay, it goes only that far and returns false.
    bool seek(std::int64_t step, std::int64_t effort = std::numeric_limits<std::int64_t>::max());

    /// An algorithm without LineNotes goes on by steps.
    void setGrain(Grain grain);
    [[nodiscard]] Grain grain() const { return grain_; }
    /// By one step, or one line.
    void advance();
    void retreat();

    [[nodiscard]] const Recording& recording() const { return *recording_; }
    [[nodiscard]] const std::shared_ptr<const Recording>& sharedRecording() const { return recording_; }
    [[nodiscard]] const Algorithm& algorithm() const { return *recording_->algorithm; }
    [[nodiscard]] const Tiling& tiling() const { return *recording_->tiling; }
    [[nodiscard]] const RunState& state() const { return state_; }
    /// The step that has just been taken, or that is under way.
    [[nodiscard]] std::int64_t step() const { return step_; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] bool hasLinesLeft() const { return grain_ == Grain::Line && line_ + 1 < lineCount(); }
    [[nodiscard]] bool atStart() const { return step_ == 0 && line_ == 0; }
    [[nodiscard]] bool atEnd() const { return step_ == recording_->steps && !hasLinesLeft(); }
    [[nodiscard]] Cell current() const;
    [[nodiscard]] const StepDetails& lastStep() const { return details_; }
    /// The sides of `lastStep().from` that have been looked at, and the one of them that was taken.
    [[nodiscard]] Sides candidates() const;
    [[nodiscard]] std::optional<Side> chosenSide() const;
    [[nodiscard]] Lines litLines() const;
    [[nodiscard]] Lines falseTests() const;

    /// How many entries the working set has. A chamber is one.
    [[nodiscard]] std::size_t depth() const { return state_.workingSet.size() / roomsPerEntry(); }
    /// An entry of the working set, counted from the oldest. Of a chamber, its top left room.
    [[nodiscard]] Cell entry(std::size_t position) const;
    [[nodiscard]] Rect chamber(std::size_t position) const;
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

    /// Says what the last step or line did.
    [[nodiscard]] std::string sentence() const;
    /// Whole sentences to follow that one, once the loop has ended.
    [[nodiscard]] std::string whyItEnds() const;
    /// The rooms across candidates().
    [[nodiscard]] std::string neighbours() const;

private:
    [[nodiscard]] std::int64_t nextTurn(bool intoBacktrack) const;
    [[nodiscard]] std::size_t roomsPerEntry() const
    {
        return algorithm().workingSet == WorkingSet::Chambers ? 2 : 1;
    }

    /// Those of the whole step. The test that ends the loop comes after them.
    [[nodiscard]] Lines stepLines() const
    {
        return details_.kind != nullptr ? details_.kind->lines : algorithm().setUp;
    }
    [[nodiscard]] unsigned lineCount() const;
    [[nodiscard]] bool isLoopOver() const { return endsLoop_ && !hasLinesLeft(); }
    /// Takes back what the lines after that one did. The step must be whole.
    void goToLine(unsigned line);
    [[nodiscard]] std::string filledIn(std::string_view sentence) const;

    std::shared_ptr<const Recording> recording_;
    RunState state_;
    StepDetails details_;
    std::int64_t step_ = 0;
    Grain grain_ = Grain::Step;
    unsigned line_ = 0; ///< Counted among the lines of this step.
    Stage stage_ = Stage::Whole;
    bool endsLoop_ = false;
};

} // namespace mazewright
