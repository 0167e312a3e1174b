#pragma once

#include "core/generate/generator.h"

namespace mazewright {

inline constexpr int mostHalls = 9999;

/// Throws Error if the options ask for halls that the maze cannot have.
void checkHalls(const Maze& maze, const GenerateOptions& options);

/// Closes the walls that a generator will carve anew, and opens halls for it to join: as many as there is
/// room for. The maze's old bridges must be gone.
void placeHalls(Maze& maze, const GenerateOptions& options, Rect area, Progress progress);

} // namespace mazewright
