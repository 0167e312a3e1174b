#pragma once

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

    [[nodiscard]] constexpr bool contains(unsigned number) const { return ((bits_ >> number) & 1U) != 0; }

private:
    std::uint32_t bits_ = 0;
};

/// What the player needs to know of a step, to find dead ends and to let a person choose.
enum class StepRole : std::uint8_t { Other, Choice, Backtrack };

/// One thing that a pass of an algorithm's loop can do.
struct StepKind {
    std::string_view action;   ///< Its name in a trace.
    std::string_view sentence; ///< With {from}, {room} and {choices} to be filled in.
    Lines lines;               ///< The pseudocode that it runs.
    StepRole role = StepRole::Other;

    [[nodiscard]] constexpr bool isBacktrack() const { return role == StepRole::Backtrack; }
};

/// What a person watching a generator or a solver is told about it.
struct Algorithm {
    std::string_view id;
    std::string_view title;
    std::string_view character; ///< What its results look like.
    WorkingSet workingSet = WorkingSet::None;
    std::span<const std::string_view> pseudocode;
    Lines setUp{}; ///< The pseudocode that runs before the first step.
};

} // namespace mazewright
