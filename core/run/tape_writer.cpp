#include "core/run/tape_writer.h"

#include "core/model/words.h"

#include <bit>
#include <limits>

namespace mazewright {
namespace {

constexpr std::size_t maxKeyframeBytes = std::size_t{96} << 20U;
constexpr std::size_t maxProfileEntries = 4096;

} // namespace

TapeWriter::TapeWriter(const Algorithm& algorithm, const Tiling& tiling, std::int64_t cells)
    : lattice_(tiling.size())
{
    const Size size = tiling.size();
    recording_.tiling = tiling.shared_from_this();
    recording_.algorithm = &algorithm;
    recording_.cells = cells;
    recording_.firstVisits = Grid<std::uint32_t>(size);
    // Enough for the backtracker, so that the largest tape is not copied as it grows.
    recording_.tape.reserve(static_cast<std::size_t>(size.area()) * 10);
    state_.marks = Grid<Code>(size);
}

void TapeWriter::write(Op op, unsigned operand)
{
    recording_.tape.push_back(static_cast<Code>((static_cast<unsigned>(op) << opShift) | operand));
    playForward(recording_, state_, std::numeric_limits<std::int64_t>::max());
}

void TapeWriter::writeLong(Op op, Index operand)
{
    const auto bytes = std::bit_cast<std::array<Code, sizeof operand>>(operand);
    recording_.tape.push_back(static_cast<Code>(static_cast<unsigned>(op) << opShift));
    recording_.tape.insert(recording_.tape.end(), bytes.begin(), bytes.end());
    write(op, 0);
}

void TapeWriter::moveTo(Index index)
{
    if (index == state_.cursor)
        return;
    const auto offsets = lattice_.offsets();
    const auto way =
        static_cast<unsigned>(std::ranges::find(offsets, index - state_.cursor) - offsets.begin());
    if (way < offsets.size())
        write(Op::Walk, way);
    else
        writeLong(Op::Jump, index ^ state_.cursor);
}

void TapeWriter::begin(Cell room, const Maze* maze)
{
    moveTo(lattice_.index(room));
    recording_.tape.clear();
    state_.offset = 0;
    if (maze != nullptr)
        state_.carved.emplace(*maze).clearVisited();
    recording_.keyframes.push_back(state_);
    noteDepth();
}

void TapeWriter::toggle(Edge wall)
{
    moveTo(lattice_.index(wall.first()));
    write(Op::Toggle, wall.slot());
}

void TapeWriter::visit(Cell room)
{
    if (recording_.firstVisits[room] != 0)
        return;
    recording_.firstVisits[room] =
        recording_.keyframes.empty() ? 1 : static_cast<std::uint32_t>(state_.step + 2);
    moveTo(lattice_.index(room));
    write(Op::Mark, static_cast<unsigned>(MarkOp::Visit));
}

void TapeWriter::look(Cell from, Sides candidates)
{
    moveTo(lattice_.index(from));
    write(candidates.bits() > operandMask ? Op::LookWithSixth : Op::Look, candidates.bits() & operandMask);
}

void TapeWriter::score(Cell room, std::uint32_t cost, std::uint32_t rest)
{
    if (recording_.tiling->size().area() <= mostAnnotatedRooms)
        recording_.scores.push_back({room, recording_.keyframes.empty() ? 0 : state_.step + 1, cost, rest});
}

void TapeWriter::changeList(MarkOp op, Index index)
{
    moveTo(index);
    write(Op::Mark, static_cast<unsigned>(op));
}

void TapeWriter::push(Cell room)
{
    if (!positions_.empty())
        positions_[room] = static_cast<Index>(state_.workingSet.size());
    changeList(MarkOp::Push, lattice_.index(room));
}

void TapeWriter::pop()
{
    changeList(MarkOp::Pop, state_.workingSet.back());
}

void TapeWriter::dequeue()
{
    changeList(MarkOp::Dequeue, state_.workingSet.front());
}

void TapeWriter::remove(Cell room)
{
    const std::deque<Index>& list = state_.workingSet;
    if (positions_.empty()) {
        positions_ = Grid<Index>(lattice_.size());
        for (Index position = 0; position < list.size(); ++position)
            positions_[list[position]] = position;
    }
    const Index index = lattice_.index(room);
    Index position = positions_[index];
    // An overpass can be listed twice, and has one entry in positions_.
    if (position >= list.size() || list[position] != index)
        position = static_cast<Index>(std::ranges::find(list, index) - list.begin());
    positions_[list.back()] = position;
    moveTo(index);
    writeLong(Op::Take, position);
}

void TapeWriter::clear()
{
    while (!state_.workingSet.empty())
        pop();
}

bool TapeWriter::extendWalk(Cell room)
{
    if ((static_cast<unsigned>(state_.marks[room]) & RunMark::listed) == 0) {
        push(room);
        return false;
    }
    while (state_.workingSet.back() != lattice_.index(room))
        pop();
    return true;
}

void TapeWriter::endStep(const StepKind& kind, Cell room)
{
    auto& kinds = recording_.kinds;
    const auto number = static_cast<unsigned>(std::ranges::find(kinds, &kind) - kinds.begin());
    if (number == kinds.size())
        kinds.push_back(&kind);
    moveTo(lattice_.index(room));
    write(Op::EndStep, number);
    noteDepth();

    if (state_.offset >= recording_.keyframes.back().offset + std::max(keyframeSpacing_, state_.bytes() / 4))
        keepKeyframe();
    if (state_.offset > maxBytes)
        refuseAsTooLong();
}

void TapeWriter::refuseAsTooLong()
{
    throw Error(concat("the steps of this run would take more than the limit of ", maxBytes >> 20U,
                       " MiB; choose a smaller maze or another algorithm"));
}

void TapeWriter::noteDepth()
{
    auto& [depths, stepsPerEntry] = recording_.profile;
    if ((state_.step & (stepsPerEntry - 1)) == 0) {
        if (depths.size() == maxProfileEntries) {
            for (std::size_t entry = 0; entry < maxProfileEntries / 2; ++entry)
                depths[entry] = std::max(depths[2 * entry], depths[2 * entry + 1]);
            depths.resize(maxProfileEntries / 2);
            stepsPerEntry *= 2;
        }
        depths.push_back(0);
    }
    depths.back() = std::max(depths.back(), static_cast<std::uint32_t>(state_.workingSet.size()));
}

void TapeWriter::keepKeyframe()
{
    auto& keyframes = recording_.keyframes;
    if (keyframes.size() > 1 && (keyframes.size() + 1) * state_.bytes() > maxKeyframeBytes) {
        for (std::size_t kept = 1; 2 * kept < keyframes.size(); ++kept)
            keyframes[kept] = std::move(keyframes[2 * kept]);
        keyframes.resize((keyframes.size() + 1) / 2);
        keyframeSpacing_ = 2 * std::max(keyframeSpacing_, state_.bytes() / 4);
    }
    keyframes.push_back(state_);
}

Recording TapeWriter::finish(std::vector<Cell> path) &&
{
    recording_.steps = state_.step;
    recording_.path = std::move(path);
    return std::move(recording_);
}

} // namespace mazewright
