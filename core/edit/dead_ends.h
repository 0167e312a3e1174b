#pragma once

#include "core/model/design.h"
#include "core/model/mirror.h"
#include "core/model/progress.h"

namespace mazewright {

struct BraidOptions {
    double share = 1; ///< Of the dead ends, from 0 to 1.
    std::uint64_t seed = 0;
    std::optional<Rect> area;
    Mirror mirror;
};

/// Opens one more wall in that share of the dead ends. Locked walls stay.
void braid(Maze& maze, const BraidOptions& options, Progress progress = {});

/// Links the dead ends of `area` as portals, each to the one half the list further on, so that the two ends
/// lie far apart. Those with a marker are left out. Returns how many portals it made.
std::size_t pairDeadEnds(Design& design, Rect area, Progress progress = {});

} // namespace mazewright
