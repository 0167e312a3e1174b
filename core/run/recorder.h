#pragma once

#include "core/run/tape_writer.h"

namespace mazewright {

/// What an algorithm reports to. By default it records nothing, which makes the same code the fast path.
class Recorder {
public:
    Recorder() = default;
    explicit Recorder(TapeWriter& writer) : writer_(&writer) {}

    [[nodiscard]] bool isOn() const { return writer_ != nullptr; }

    void begin(Cell room, const Maze* maze = nullptr) const { send<&TapeWriter::begin>(room, maze); }
    void toggle(Edge wall) const { send<&TapeWriter::toggle>(wall); }
    void visit(Cell room) const { send<&TapeWriter::visit>(room); }
    void look(Cell from, Sides candidates) const { send<&TapeWriter::look>(from, candidates); }
    void score(Cell room, std::uint32_t cost, std::uint32_t rest) const
    {
        send<&TapeWriter::score>(room, cost, rest);
    }
    void push(Cell room) const { send<&TapeWriter::push>(room); }
    void pop() const { send<&TapeWriter::pop>(); }
    void dequeue() const { send<&TapeWriter::dequeue>(); }
    void remove(Cell room) const { send<&TapeWriter::remove>(room); }
    void clear() const { send<&TapeWriter::clear>(); }
    [[nodiscard]] bool extendWalk(Cell room) const { return isOn() && writer_->extendWalk(room); }
    void endStep(const StepKind& kind, Cell room) const { send<&TapeWriter::endStep>(std::cref(kind), room); }

private:
    template <auto Report, class... Arguments>
    void send(Arguments... arguments) const
    {
        if (writer_ != nullptr) [[unlikely]]
            (writer_->*Report)(arguments...);
    }

    TapeWriter* writer_ = nullptr;
};

} // namespace mazewright
