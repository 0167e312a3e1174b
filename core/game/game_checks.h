#pragma once

#include "core/check/analysis.h"

namespace mazewright {

enum class Use : std::uint8_t { Any, FinishedGame };

/// A maze that is laid out for the game is no puzzle. The finished game has needs of its own besides.
Rules rulesFor(const Design& design, Use use);

} // namespace mazewright
