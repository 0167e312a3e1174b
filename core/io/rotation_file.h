#pragma once

#include "core/io/source.h"

// The companion of a pacman level, which says how each wall sprite is turned.
namespace mazewright {

bool looksLikeRotationFile(const SymbolGrid& grid);

/// Turns the level's digits as `source.rotation` says. Those that it says nothing about stay without.
void readRotationFile(Source& source, Level& level);

bool hasRotationFile(const Level& level);
void writeRotationFile(const Level& level, std::ostream& out);

} // namespace mazewright
