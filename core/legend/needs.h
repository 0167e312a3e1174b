#pragma once

#include "core/legend/symbols.h"

namespace mazewright {

struct UnmetNeed {
    std::string message;
    std::optional<Cell> place;
    std::string item; ///< The spelling of an item that is lacking, and how many of it.
    int lacking = 0;
};
/// What the legend's game wants, and the level lacks.
std::vector<UnmetNeed> unmetNeeds(const Level& level, const TileCounts& counts);

} // namespace mazewright
