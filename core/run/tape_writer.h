#pragma once

#include "core/run/recording.h"

namespace mazewright {

/// Turns what an algorithm reports into a Recording. Algorithms reach it through a Recorder.
class TapeWriter {
public:
    static constexpr std::size_t maxBytes = std::size_t{256} << 20U;
    [[noreturn]] static void refuseAsTooLong();

    /// `cells` is how many cells the run could visit.
    TapeWriter(const Algorithm& algorithm, const Tiling& tiling, std::int64_t cells);

    /// Ends the set-up, which is not played back. `maze` is what a generator starts from.
    void begin(Cell room, const Maze* maze);
    void toggle(Edge wall);
    void visit(Cell room);
    void look(Cell from, Sides candidates);
    void score(Cell room, std::uint32_t cost, std::uint32_t rest);
    void push(Cell room);
    void pop();
    void dequeue();
    void remove(Cell room);
    void clear();
    /// Pushes `room`, or pops back to it if it is listed already. Returns whether it was.
    bool extendWalk(Cell room);
    /// `kind` must outlive the recording. Throws Error once the run is too long to keep.
    void endStep(const StepKind& kind, Cell room);

    [[nodiscard]] Recording finish(std::vector<Cell> path = {}) &&;

private:
    void write(Op op, unsigned operand);
    void writeLong(Op op, Index operand);
    void moveTo(Index index);
    void changeList(MarkOp op, Index index);
    void noteDepth();
    void keepKeyframe();

    Recording recording_;
    RunState state_;
    Lattice lattice_;
    Grid<Index> positions_; ///< Where each room stands in the working set; kept only for remove().
    std::size_t keyframeSpacing_ = std::size_t{1} << 18U;
};

} // namespace mazewright
