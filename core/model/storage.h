#pragma once

#include <mazewright/level.h>
#include <mazewright/maze.h>

#include <span>

namespace mazewright {

using detail::Code;
using detail::Grid;
using detail::Index;
using detail::LargeVector;
using detail::Lattice;

namespace detail {

/// What an edit overwrote, oldest first.
struct Journal {
    struct Entry {
        Index index;
        Code code;
    };

    std::vector<Entry> entries;
    std::optional<Markers> markers;
};

/// The project's own door to a board's storage, which keeps it out of the installed API.
struct BoardAccess {
    static const Grid<Code>& codes(const Board& board) { return board.codes_; }
    static Grid<Code>& codes(Board& board) { return board.codes_; }
    static Markers& markers(Board& board) { return board.markers_; }
    static Journal*& journal(Board& board) { return board.journal_; }
    static std::int64_t& unvisited(Maze& maze) { return maze.unvisited_; }
    static const std::shared_ptr<const LevelSource>& source(const Level& level) { return level.source_; }
    static std::shared_ptr<const LevelSource>& source(Level& level) { return level.source_; }
};

} // namespace detail

using detail::BoardAccess;

/// A hint that this memory will be needed soon.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

inline const Lattice& latticeOf(const Board& board)
{
    return BoardAccess::codes(board).lattice();
}

/// Returns `size`, or throws Error if a side is under 1 or over `maxSide`. `unit` is "rooms" or "tiles".
Size checkedSize(Size size, int maxSide, std::string_view unit);

} // namespace mazewright
