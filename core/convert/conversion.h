#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

namespace mazewright {

inline constexpr int defaultPitch = 2;

/// Which tile row and column each room row and column stands on, in a level of `size` tiles.
struct RoomLayout {
    std::vector<int> rows;
    std::vector<int> cols;
    Size size;

    /// Room (r, c) on tile (1 + pitch * r, 1 + pitch * c), inside a border of one tile.
    /// Throws Error for a pitch under 2, or a level past the limits.
    static RoomLayout regular(Size rooms, int pitch);

    [[nodiscard]] Cell tileOf(Cell room) const
    {
        return {rows[static_cast<std::size_t>(room.row)], cols[static_cast<std::size_t>(room.col)]};
    }
};

/// A level whose links are exactly the maze's passages. Where the dialect has paths, there is a node at every
/// end, bend, junction and marker.
Level layOut(const Maze& maze, const RoomLayout& layout, const Dialect& dialect, Progress progress = {});

/// The same corridors in other symbols. From a dialect without paths, every link is kept.
Level translate(const Level& level, const Dialect& dialect, Progress progress = {});

/// The maze that the level was laid out from, if it sits on such a lattice; else a room for each tile.
/// Throws Error past the limits.
Maze mazeFrom(const Level& level, Progress progress = {});

inline Maze asMaze(const Design& design)
{
    return match(
        design, [](const Maze& maze) { return maze; }, [](const Level& level) { return mazeFrom(level); });
}

} // namespace mazewright
