#pragma once

#include "core/generate/generator.h"

namespace mazewright {

/// How a maze that was just generated differs from what `options` lead one to expect, as messages.
std::vector<std::string> shortfallsOf(const Maze& maze, const GenerateOptions& options,
                                      Progress progress = {});

} // namespace mazewright
