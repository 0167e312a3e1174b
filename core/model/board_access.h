#pragma once

#include "core/model/storage.h"

namespace mazewright {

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

/// A board's own bytes, for undo and for loops over millions of cells. Everything else uses the installed
/// API.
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

} // namespace mazewright
