#pragma once

#include "ui/python/student_program.h"

namespace mazewright {

/// What a check of a maze, or of a student's program, has found.
struct Review {
    StudentRun run; ///< For a maze, only its verdict.
    std::optional<StudentProgram> program;
};

} // namespace mazewright
