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

/// A level whose links are exactly the maze's passages, but that its halls have no posts. Where the dialect
/// has paths, there is a node at every end, bend, junction and marker. Throws Error unless the rooms are
/// square.
Level layOut(const Maze& maze, const RoomLayout& layout, const Dialect& dialect, Progress progress = {});

/// In tiles.
struct Widths {
    int corridor = 1;
    int wall = 1;
    int border = 1;
};

/// The size that widened() gives a level that is a maze of so many rooms. Throws Error past the limits.
Size widenedSize(Size rooms, Widths widths);
/// Whether the level has a post at every corner of a room, as a maze that is laid out has.
bool hasPosts(const Level& level);
/// Repeats rows and columns, which leaves every way as it was. Every second one counts as a line of wall.
/// Markers, items and keys stay one tile each, and a door still spans its corridor. The dialect has no paths.
Level widened(const Level& level, Widths widths, Progress progress = {});

/// The same corridors in other symbols. From a dialect without paths, every link is kept.
Level translate(const Level& level, const Dialect& dialect, Progress progress = {});

/// The maze that the level was laid out from, if it sits on such a lattice; else a room for each tile.
/// Throws Error past the limits.
Maze mazeFrom(const Level& level, Progress progress = {});

/// A copy of a maze, or mazeFrom() a level. Throws Error for a maze whose rooms are not square.
Maze toMaze(DesignView design);

/// The maze itself, or the one that a level of blocks draws. Throws Error for any other level.
Maze mazeOfRooms(DesignView design);

} // namespace mazewright
