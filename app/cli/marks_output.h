#pragma once

#include "core/lesson/marks.h"

// One student's marks, on standard output.
namespace mazewright::cli {

enum class WorkKind : std::uint8_t { Maze, Log, Program };

void printMarksAsJson(const std::string& file, const Marks& marks, WorkKind kind);
/// A line for the whole, and under it every part that has not simply passed.
void printMarksAsText(const std::string& file, const Marks& marks);

} // namespace mazewright::cli
