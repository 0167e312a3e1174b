#pragma once

#include "core/collection/members.h"

namespace mazewright {

/// Another maze or level for the place of member `number`, from 0, that keeps the collection rising as it
/// did. A maze keeps its shape and its ends. Throws Error.
Design rollAgain(const Collection& collection, std::size_t number, const OpenFiles& open, std::uint64_t seed,
                 Progress progress = {});

/// One more for the end: like the last, and a little harder. Throws Error.
Design rollNext(const Collection& collection, const OpenFiles& open, std::uint64_t seed,
                Progress progress = {});

} // namespace mazewright
