#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

namespace mazewright {

/// Where every dead end is open, each door takes a few hundred passes over the level.
inline constexpr std::int64_t mostTilesForKeys = 500'000;
/// That leaves most of a level's keys and doors for the further doors on loops.
inline constexpr int mostKeysPlaced = 32;

/// What shuts a loop that leads round a door.
enum class Bypass : std::uint8_t { FurtherDoor, Wall };

/// A far goal brings more of the level onto the way. Of several goals none is moved.
enum class GoalPlace : std::uint8_t { Kept, Farthest };

struct KeyPlacing {
    int count = 1;
    std::uint64_t seed = 0;
    Bypass bypass = Bypass::FurtherDoor;
    GoalPlace goal = GoalPlace::Kept;
};

struct BypassesShut {
    int byDoors = 0;
    int byWalls = 0;
};

/// Replaces the level's keys and doors with so many of its legend's, so that it can be won and every key is
/// needed. Throws Error, with the level unchanged, where there is no room for them.
BypassesShut placeKeysAndDoors(Level& level, const KeyPlacing& placing, Progress progress = {});

} // namespace mazewright
