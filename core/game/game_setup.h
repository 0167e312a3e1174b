#pragma once

#include "core/level/house.h"

namespace mazewright {

/// The nearest nodes either side of the house door, on the row above it.
struct HouseLinks {
    std::optional<Cell> left;
    std::optional<Cell> right;
};

HouseLinks houseLinksOf(const Level& level, House house);

/// The start marker, or else the node nearest to where the game's own levels start.
std::optional<Cell> playerStartOf(const Level& level);

/// Whether the level shows signs of being meant for the finished game, not the tutorial's early chapters.
bool isMeantForGame(const Level& level);

} // namespace mazewright
