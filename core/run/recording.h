#pragma once

#include "core/model/design.h"
#include "core/run/algorithm.h"

#include <mazewright/maze.h>

#include <deque>
#include <functional>

namespace mazewright {

/// The bits that say what a run has done with a cell.
struct RunMark {
    static constexpr unsigned visited = 1;
    static constexpr unsigned listed = 2; ///< In the working set.
};

/// Everything that changes as a run plays.
struct RunState {
    std::optional<Maze> carved; ///< A generator's work so far. Solvers change no walls.
    Grid<Code> marks;
    std::deque<Index> workingSet; ///< Oldest first.
    Index cursor = 0;             ///< Between steps, the current room.
    std::int64_t step = 0;
    std::int64_t visited = 0;
    std::int64_t backtracks = 0;
    std::size_t offset = 0; ///< How much of the tape has been applied.

    [[nodiscard]] std::size_t bytes() const
    {
        return marks.bytes() * (carved ? 2 : 1) + workingSet.size() * sizeof(Index);
    }

    friend bool operator==(const RunState&, const RunState&) = default;
};

/// A change to a RunState, at its cursor. On the tape it is one byte: 3 bits of op and 5 of operand.
///
/// Every op can be inverted from the tape alone. Those with a 32-bit operand repeat their byte after it, so
/// that the tape reads in both directions. A step of the backtracker takes three or six bytes.
enum class Op : std::uint8_t {
    Walk,          ///< Moves the cursor one cell.
    Toggle,        ///< Opens or closes one of the walls that the cell has.
    Mark,          ///< A MarkOp.
    EndStep,       ///< With the number of the step's kind.
    Look,          ///< Names the candidate sides; changes nothing.
    LookWithSixth, ///< The same with the sixth side among them, for which the operand has no bit.
    Jump,          ///< Exclusive-or of the cursor with a 32-bit operand.
    Take,          ///< Removes the entry at a 32-bit position, and moves the last entry there.
};

/// Changes the working set, or marks an unvisited cell.
enum class MarkOp : std::uint8_t { Push, Pop, Dequeue, Visit };

inline constexpr unsigned opShift = 5;
inline constexpr unsigned operandMask = (1U << opShift) - 1;

/// The greatest size of the working set in each of a few thousand equal stretches of a run.
struct DepthProfile {
    std::vector<std::uint32_t> depths;
    std::int64_t stepsPerEntry = 1;
};

/// What a solver knows of a room, from some step on.
struct Score {
    Cell room;
    std::int64_t step = 0;
    std::uint32_t cost = 0; ///< Moves from the start.
    std::uint32_t rest = 0; ///< Its estimate of the moves to a goal.
};

/// Numbers and sets are worked out anew for every frame, and could not be read in more rooms than 200 x 200.
inline constexpr std::int64_t mostAnnotatedRooms = 40'000;

/// A whole run of a generator or a solver.
struct Recording {
    const Algorithm* algorithm = nullptr;
    std::shared_ptr<const Tiling> tiling;
    std::vector<Code> tape;
    std::vector<const StepKind*> kinds;
    std::vector<RunState> keyframes; ///< The first is the state before step 1.
    Grid<std::uint32_t> firstVisits; ///< One more than the step that first reached each cell, or 0.
    std::vector<Score> scores;       ///< Oldest first.
    DepthProfile profile;
    std::int64_t steps = 0;
    std::int64_t cells = 0; ///< How many could be visited.
    std::vector<Cell> path; ///< What a solver found.
};

/// What the last step looked at and did.
struct StepDetails {
    const StepKind* kind = nullptr; ///< Null before the first step.
    Cell before;                    ///< The current room when it began.
    Cell from;
    Sides candidates; ///< Sides of `from`.
    Cell to;
    std::vector<Cell> popped; ///< Newest first.
};

/// Applies the tape from `state.offset` to its end, or until `state.step` is `step`.
void playForward(const Recording& recording, RunState& state, std::int64_t step,
                 StepDetails* details = nullptr);
/// From between two steps, applies as much of the next as has happened by `stage`.
void playPartOfStep(const Recording& recording, RunState& state, Stage stage);

/// Inverts the tape until `state.step` is `step`.
void playBackward(const Recording& recording, RunState& state, std::int64_t step);
/// Calls `visit` with the kind of each step from `offset` on, for as long as it returns true.
void forEachStepKind(const Recording& recording, std::size_t offset,
                     const std::function<bool(const StepKind&)>& visit);

} // namespace mazewright
