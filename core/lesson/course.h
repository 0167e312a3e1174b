#pragma once

#include "core/run/recording.h"

namespace mazewright {

/// What a step did to the student's own stack.
struct StackChange {
    std::size_t kept = 0; ///< Entries from the bottom.
    std::vector<Cell> added;
};

struct CourseStep {
    enum class Kind : std::uint8_t { Carve, Back, Stay, Visit };

    Kind kind = Kind::Carve;
    Cell room;              ///< The current one afterwards.
    std::vector<int> lines; ///< Of their file, which ran for it.
    std::optional<StackChange> stack;
};

/// What a student's program did, as far as that was right.
struct Course {
    Size size;
    Cell start;
    std::vector<CourseStep> steps;
    /// If not, it is played with the stack that its doors imply.
    bool hasOwnStack = false;
    /// The maze that a solver searched. Null for a generator.
    std::shared_ptr<const Design> searched;
    std::vector<Cell> path;
};

/// Step for step. Its algorithm has no pseudocode, which would give the assignment away.
std::shared_ptr<const Recording> recordingOf(const Course& course);

/// What a generator has carved by its last step, or what a solver searched.
Design designAfter(const Course& course);

} // namespace mazewright
