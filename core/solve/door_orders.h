#pragma once

#include "core/solve/zones.h"

namespace mazewright {

/// Enough for every order of 14 doors that spend keys, and takes about a tenth of a second.
inline constexpr std::int64_t mostDoorTrials = 200'000;

/// Doors by their numbers, as they are opened.
using DoorOrder = std::vector<std::size_t>;

/// What comes of opening a level's doors in every order.
struct DoorVerdict {
    std::optional<DoorOrder> winning; ///< It has no door that the win can do without.
    /// The level could be won before the last of these doors is opened, and cannot be after.
    std::optional<DoorOrder> fatal;
    std::vector<bool> canBeReached; ///< By zone, in some order or other.
    std::int64_t mostItemsInOnePlay = 0;
    /// If the trials ran out, what was found is true, and what was not found may be there all the same.
    bool isComplete = true;
};

/// `missingKey` is taken not to be there.
DoorVerdict tryDoorOrders(const ZoneMap& map, Progress progress, std::optional<std::size_t> missingKey = {},
                          std::int64_t mostTrials = mostDoorTrials);

} // namespace mazewright
