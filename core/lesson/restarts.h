#pragma once

#include "core/lesson/seen.h"

namespace mazewright {

/// How a generator that is no backtracker picks the room to go on from.
enum class Restart : std::uint8_t { Unknown, Queue, Hunt, QueueOrHunt };

/// By all its doors, since at any one dead end a queue and a hunt may well agree.
Restart restartIn(const seen::Carving& carving, Cell start);

} // namespace mazewright
