#pragma once

#include "core/io/tile_text.h"

// Reading levels in which any two adjacent floor tiles join.

namespace mazewright {

/// What a format fixes in advance.
struct BlockRules {
    /// The legend for a level with such tiles. Without it, one is chosen for the file.
    Legend (*legend)(const TileCounts& counts) = nullptr;
    bool hasHeader = false; ///< Whether the format's own reader has checked the size and the text round it.
};

/// Throws ReadError.
Level readBlocks(Source& source, const SymbolGrid& grid, const BlockRules& rules = {});

/// Whether the grid is made of few enough symbols, and is enough of the file, to be a maze.
bool looksLikeBlocks(const Source& source, const SymbolGrid& grid);

} // namespace mazewright
