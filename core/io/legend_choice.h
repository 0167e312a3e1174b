#pragma once

#include "core/io/tile_text.h"

// What the symbols of a file mean. docs/formats.md lists the rules.

namespace mazewright {

/// A grid that has been split into tiles, which have no meanings yet.
struct UnreadTiles {
    Source& source;
    const SymbolGrid& grid;
    const Level& level;
    const TileCounts& counts;

    [[nodiscard]] std::string spelling(Tile tile) const { return level.dialect().spelling(tile); }
    /// An error that the user can settle by naming the wall.
    [[nodiscard]] ReadError doubtAboutWall(const std::string& reason) const;
};

/// The user's legend, or else the format's, or a game's that fits, or a guess. It has every symbol of the
/// grid, and the source's notes name those that were guessed. Throws ReadError.
Legend chooseLegend(const UnreadTiles& tiles, const std::optional<Legend>& ofFormat);

/// The built-in legend that the file's header, extension or symbols show, or null.
const Legend* knownLegendFor(const Source& source, const SymbolGrid& grid);

/// `walls` is empty unless the user has named them.
Legend guessLegend(const UnreadTiles& tiles, std::vector<std::string> walls);

/// A symbol as a message names it.
inline std::string inWords(const std::string& spelling)
{
    return trimmed(spelling).empty() ? "a space" : spelling;
}

} // namespace mazewright
