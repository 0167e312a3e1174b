#pragma once

#include "core/lesson/course.h"
#include "core/lesson/verdict.h"

namespace mazewright {

/// One part of the assignment.
struct Check {
    std::string name;
    Verdict verdict;
};

struct SourceFile {
    std::string name;
    std::vector<std::string> lines;

    /// Counted from 1. A very long one is cut short.
    [[nodiscard]] SourceLine line(int number) const;
};

/// All that was found of one maze, log or program.
struct Marks {
    std::vector<Check> checks;
    /// That of the check which is about the algorithm itself, and which `course` leads up to.
    Verdict onAlgorithm;
    std::optional<Course> course;
    SourceFile source; ///< Which the lines of the course are in.

    // Of a program: the run that `course` is of, how many there were, and what it printed.
    std::uint64_t seed = 0;
    Size size;
    int runs = 0;
    std::string output;

    /// With just that check.
    static Marks of(std::string name, Verdict verdict);

    /// The first fault. Without one the whole has passed, unless the algorithm could not be judged.
    [[nodiscard]] Verdict verdict() const;
};

} // namespace mazewright
