#pragma once

#include <mazewright/level.h>

namespace mazewright {

/// The ghost house of the pacmancode game: a ring of wall with a two-tile door in its top.
struct House {
    static constexpr Size ringSize{5, 8};
    static constexpr Tile doorTile = '=';

    Cell door; ///< The left of its two tiles.

    [[nodiscard]] Rect ring() const { return Rect::at({door.row, door.col - 3}, ringSize); }
    /// The tile above the door, on the row that the house connects to.
    [[nodiscard]] Cell porch() const { return door.toward(Direction::North); }

    friend bool operator==(const House&, const House&) = default;
};

/// The house whose door is the first in `area`.
inline std::optional<House> findHouse(const Level& level, Rect area)
{
    const auto door =
        std::ranges::find(area, House::doorTile, [&level](Cell cell) { return level.tile(cell); });
    return door != area.end() ? std::optional(House{*door}) : std::nullopt;
}

inline std::optional<House> findHouse(const Level& level)
{
    return findHouse(level, level.bounds());
}

/// Where the game's own levels have it.
inline constexpr House stockHouse{{15, 13}};
/// The tile on which the game always puts the fruit.
inline constexpr Cell fruitTile{20, 9};
/// What the game's window shows.
inline constexpr Size gameWindow{36, 28};

} // namespace mazewright
