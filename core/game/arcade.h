#pragma once

#include "core/model/design.h"

namespace mazewright {

/// A symmetric level within the arcade's figures, whose walls are small I, L, T and + pieces. The same seed
/// always gives the same level.
Level generateArcadeLevel(std::uint64_t seed);

} // namespace mazewright
