#include "core/run/recording.h"

#include "core/model/board_access.h"

#include <cstring>

namespace mazewright {
namespace {

constexpr std::size_t longOpSize = sizeof(Index) + 2;

Op opOf(Code byte)
{
    return static_cast<Op>(static_cast<unsigned>(byte) >> opShift);
}

std::size_t opSize(Code byte)
{
    return opOf(byte) >= Op::Jump ? longOpSize : 1;
}

Index longOperand(const Code* op)
{
    Index value = 0;
    std::memcpy(&value, op + 1, sizeof value);
    return value;
}

void flip(Code& code, unsigned bits)
{
    code = static_cast<Code>(static_cast<unsigned>(code) ^ bits);
}

template <bool Forward>
void changeList(RunState& state, MarkOp op)
{
    flip(state.marks[state.cursor], RunMark::listed);
    if (op == MarkOp::Dequeue && Forward)
        state.workingSet.pop_front();
    else if (op == MarkOp::Dequeue)
        state.workingSet.push_front(state.cursor);
    else if ((op == MarkOp::Push) == Forward)
        state.workingSet.push_back(state.cursor);
    else
        state.workingSet.pop_back();
}

template <bool Forward>
void applyOp(const Recording& recording, RunState& state, const Code* op, const std::array<Index, 4>& offsets)
{
    constexpr int sign = Forward ? 1 : -1;
    const unsigned operand = static_cast<unsigned>(*op) & operandMask;
    switch (opOf(*op)) {
    case Op::Walk:
        state.cursor += Forward ? offsets[operand] : 0 - offsets[operand];
        break;
    case Op::Toggle:
        if (state.carved)
            flip(BoardAccess::codes(*state.carved)[state.cursor], detail::RoomBits::open[operand]);
        break;
    case Op::Mark:
        if (static_cast<MarkOp>(operand) == MarkOp::Visit) {
            flip(state.marks[state.cursor], RunMark::visited);
            state.visited += sign;
        } else {
            changeList<Forward>(state, static_cast<MarkOp>(operand));
        }
        break;
    case Op::Look:
    case Op::LookWithSixth:
        break;
    case Op::EndStep:
        state.step += sign;
        state.backtracks += recording.kinds[operand]->isBacktrack() ? sign : 0;
        break;
    case Op::Jump:
        state.cursor ^= longOperand(op);
        break;
    case Op::Take:
        if (!Forward)
            changeList<false>(state, MarkOp::Pop);
        std::swap(state.workingSet[longOperand(op)], state.workingSet.back());
        if (Forward)
            changeList<true>(state, MarkOp::Pop);
        break;
    }
}

void noteDetails(const Recording& recording, const RunState& state, Code byte, StepDetails& details)
{
    const unsigned operand = static_cast<unsigned>(byte) & operandMask;
    const Cell room = state.marks.lattice().cell(state.cursor);
    if (opOf(byte) == Op::EndStep) {
        details.kind = recording.kinds[operand];
        details.to = room;
    } else if (opOf(byte) == Op::Look || opOf(byte) == Op::LookWithSixth) {
        details.from = room;
        details.candidates = Sides(opOf(byte) == Op::Look ? operand : operand | (operandMask + 1));
    } else if (opOf(byte) == Op::Mark && static_cast<MarkOp>(operand) == MarkOp::Pop) {
        details.popped.push_back(room);
    }
}

/// How far a step has come with that op, if it had come to `before`.
Stage stageOf(Code byte, Stage before)
{
    if (opOf(byte) != Op::Mark)
        return opOf(byte) == Op::Take ? Stage::Taken : opOf(byte) == Op::Toggle ? Stage::Opened : before;
    const auto mark = static_cast<MarkOp>(static_cast<unsigned>(byte) & operandMask);
    if (mark == MarkOp::Dequeue || (mark == MarkOp::Visit && before == Stage::Taken))
        return Stage::Taken;
    return mark == MarkOp::Push && before < Stage::Opened ? Stage::Pushed : Stage::Whole;
}

} // namespace

void playForward(const Recording& recording, RunState& state, std::int64_t step, StepDetails* details)
{
    const auto offsets = state.marks.lattice().offsets();
    while (state.step < step && state.offset < recording.tape.size()) {
        const Code* op = &recording.tape[state.offset];
        state.offset += opSize(*op);
        applyOp<true>(recording, state, op, offsets);
        if (details != nullptr)
            noteDetails(recording, state, *op, *details);
    }
}

void playPartOfStep(const Recording& recording, RunState& state, Stage stage)
{
    const auto offsets = state.marks.lattice().offsets();
    for (Stage reached = Stage::Begun;;) {
        const Code* op = &recording.tape[state.offset];
        reached = stageOf(*op, reached);
        if (reached > stage || opOf(*op) == Op::EndStep)
            return;
        state.offset += opSize(*op);
        applyOp<true>(recording, state, op, offsets);
    }
}

void playBackward(const Recording& recording, RunState& state, std::int64_t step)
{
    const auto offsets = state.marks.lattice().offsets();
    while (state.offset > 0) {
        const Code last = recording.tape[state.offset - 1];
        if (state.step <= step && opOf(last) == Op::EndStep)
            break;
        state.offset -= opSize(last);
        applyOp<false>(recording, state, &recording.tape[state.offset], offsets);
    }
}

void forEachStepKind(const Recording& recording, std::size_t offset,
                     const std::function<bool(const StepKind&)>& visit)
{
    for (; offset < recording.tape.size(); offset += opSize(recording.tape[offset])) {
        const Code byte = recording.tape[offset];
        if (opOf(byte) == Op::EndStep && !visit(*recording.kinds[static_cast<unsigned>(byte) & operandMask]))
            return;
    }
}

} // namespace mazewright
