#pragma once

#include "core/model/design.h"

namespace mazewright {

/// Together, in one level. Each is a bit in the states of the searches.
inline constexpr std::size_t mostKeysAndDoors = 200;

struct KeyPair {
    Symbol key;
    Symbol door;
};
/// One for each name that has both, in the legend's order.
std::vector<KeyPair> keyPairsOf(const Legend& legend);

struct KeyOrDoor {
    Cell cell;
    std::size_t kind = 0; ///< The number of its name. A key opens the doors of its kind.
};

/// Those that stand in a level. A maze has none.
struct KeysAndDoors {
    /// A door under `start` stands open, and is left out.
    explicit KeysAndDoors(DesignView design, std::optional<Cell> start = {});

    std::vector<std::string> names; ///< By kind.
    std::vector<KeyOrDoor> keys;    ///< In reading order, as the doors are.
    std::vector<KeyOrDoor> doors;
    bool areSpent = false;

    [[nodiscard]] std::size_t count() const { return keys.size() + doors.size(); }
    [[nodiscard]] std::optional<std::size_t> keyAt(Cell cell) const;
    [[nodiscard]] std::optional<std::size_t> doorAt(Cell cell) const;
    /// Such as "gold key". `meaning` is that of a key or a door.
    [[nodiscard]] std::string nameOf(std::size_t kind, Meaning meaning) const;
};

inline bool hasDoors(DesignView design)
{
    return !KeysAndDoors(design).doors.empty();
}

} // namespace mazewright
