#pragma once

#include "core/solve/network.h"

#include <span>

// Strewing things over a level whose dialect has no paths.
namespace mazewright {

enum class DoorsPassed : std::uint8_t {
    InSomeOrder,
    InEveryOrder, ///< Only those that a player can open whichever others have used up keys.
};

/// The floor with nothing on it that can be reached from the start, without passing a goal or one of
/// `obstacles`. The nearest comes first.
std::vector<Cell> freeFloorOf(const Level& level, const Network& network, DoorsPassed doors,
                              std::span<const Cell> obstacles, Progress progress);

/// With floor all round it, as in the middle of a hall.
bool isInOpenFloor(const Level& level, Cell cell);

struct Scattering {
    enum class Over : std::uint8_t { DeadEnds, Floor, Halls };

    std::string spelling;
    int count = 1;
    Over over = Over::DeadEnds;
    std::uint64_t seed = 0;
    std::optional<Rect> area;
};

/// Puts the item on free floor. Returns on how many tiles, which is fewer than asked if there are no
/// more.
int scatter(Level& level, const Scattering& scattering, Progress progress = {});

} // namespace mazewright
