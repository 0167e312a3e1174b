#pragma once

#include "core/edit/key_placing.h"

// Filling a bare level in one go.
namespace mazewright {

struct ItemOrder {
    std::string name;
    int count = 0;

    friend bool operator==(const ItemOrder&, const ItemOrder&) = default;
};

/// From a list such as "coin=10,enemy=3". Throws Error.
std::vector<ItemOrder> itemOrdersIn(std::string_view list);

struct Furnishing {
    int keys = 0;
    std::vector<ItemOrder> items;
    std::uint64_t seed = 0;
    Bypass bypass = Bypass::FurtherDoor;

    [[nodiscard]] bool isEmpty() const { return keys == 0 && items.empty(); }
};

/// A goal in the corner may have most of the maze behind it, where nothing can be placed.
void moveGoalFarOff(Maze& maze, Progress progress = {});

/// Places keys and doors, and then items: in dead ends while there are any. An item named "enemy" goes in a
/// hall if it can, and never stands in the way to anything. Throws Error if the legend lacks something, or
/// the level has no room for it.
BypassesShut furnish(Level& level, const Furnishing& furnishing, Progress progress = {});

} // namespace mazewright
