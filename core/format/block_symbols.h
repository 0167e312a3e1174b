#pragma once

#include "core/format/tile_text.h"

// Works out what the symbols of a block maze mean.
namespace mazewright {

/// What a format fixes in advance. Whatever is empty is told from the grid.
struct BlockRules {

    std::string_view walls;
    std::string_view startLetters; ///< In order of preference; case means nothing.
    std::string_view goalLetters;
    bool oneGoalOnly = false; ///< Whether the goal symbol means something else if there are several.
    bool hasHeader = false;   ///< Whether the format's own reader has checked the size and the text round it.
};

/// The symbols that a format writes a new level in.
Dialect blockDialect(char wall, char floor, std::optional<Tile> start = {}, std::optional<Tile> goal = {});

/// Reads a grid in which any two adjacent floor tiles join. Throws ReadError.
Level readBlocks(Source& source, const SymbolGrid& grid, const BlockRules& rules);

/// Whether the grid is made of few enough symbols, and is enough of the file, to be a maze.
bool looksLikeBlocks(const Source& source, const SymbolGrid& grid);

} // namespace mazewright
