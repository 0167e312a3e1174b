#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

namespace mazewright {

/// What an algorithm keeps its unfinished work in.
enum class WorkingSet : std::uint8_t {
    None,
    Stack,
    Queue,
    Frontier,
    Active,
    Walk,
    Run,
    Sets,     ///< One room of each set.
    RowSets,  ///< The rooms of one row, each in its set.
    Chambers, ///< A stack of rectangles, as pairs of corners.
};

/// Some lines of an algorithm's pseudocode, counted from 0.
class Lines {
public:
    constexpr Lines(std::initializer_list<unsigned> numbers)
    {
        for (const unsigned number : numbers)
            bits_ |= 1U << number;
    }

    [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
    [[nodiscard]] constexpr bool contains(unsigned number) const { return ((bits_ >> number) & 1U) != 0; }
    [[nodiscard]] constexpr unsigned size() const { return static_cast<unsigned>(std::popcount(bits_)); }

    /// In rising order.
    constexpr unsigned operator[](unsigned index) const
    {
        std::uint32_t rest = bits_;
        for (; index > 0; --index)
            rest &= rest - 1;
        return static_cast<unsigned>(std::countr_zero(rest));
    }

private:
    std::uint32_t bits_ = 0;
};

/// What the player needs to know of a step, to find dead ends and to let a person choose.
enum class StepRole : std::uint8_t {
    Other,
    Choice,
    Backtrack,
    Idea,       ///< The moment that the algorithm's Idea is about, such as a hunt.
    Afterwards, ///< Not of the algorithm, whose loop has ended.
};

/// One thing that a pass of an algorithm's loop can do.
struct StepKind {
    std::string_view action;   ///< Its name in a trace.
    std::string_view sentence; ///< With {from}, {room} and {choices} to be filled in.
    Lines lines;               ///< The pseudocode that it runs.
    Lines falseTests{};        ///< Those of them that are tests, and come out false.
    StepRole role = StepRole::Other;

    [[nodiscard]] constexpr bool isBacktrack() const { return role == StepRole::Backtrack; }
};

/// What must be drawn, besides the working set, to show how an algorithm thinks.
enum class Idea : std::uint8_t { None, Distances, Scores, Filling, Hand, ErasedLoop, Scan };

/// How far a step has come. A loop that can be watched line by line reports in this order.
enum class Stage : std::uint8_t { Begun, Taken, Looked, Chosen, Pushed, Opened, Whole };

/// One line of pseudocode, for watching it run alone.
struct LineNote {
    std::string_view python;    ///< May be several lines.
    Stage stage = Stage::Whole; ///< Once it has run.
    std::string_view
        sentence; ///< Filled in like a step's, and also with {neighbours}, {unvisited} and {listed}.
    std::string_view ifFalse;
};

/// What a person watching a generator or a solver is told about it.
struct Algorithm {
    std::string_view id;
    std::string_view title;
    std::string_view character; ///< What its results look like.
    WorkingSet workingSet = WorkingSet::None;
    std::span<const std::string_view> pseudocode;
    Lines setUp{}; ///< The pseudocode that runs before the first step.
    Lines tests{}; ///< The pseudocode that is true or false. The first is the loop's.
    Idea idea = Idea::None;
    std::span<const LineNote> lineNotes; ///< One for each line, if it can be watched line by line.
};

} // namespace mazewright
