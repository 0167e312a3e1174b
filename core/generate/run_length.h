#pragma once

#include "core/generate/generator.h"

// Telling beforehand that a run will be long.
namespace mazewright {

/// Whether generating may take so long that the user should be warned first.
bool isVeryLongRun(const Maze& maze, const GenerateOptions& options, Progress progress = {});

/// Throws the Error that recording the run would end in, if that can be told much sooner than by recording
/// it.
void refuseIfTooLongToRecord(const Maze& maze, const GenerateOptions& options, Progress progress = {});

} // namespace mazewright
