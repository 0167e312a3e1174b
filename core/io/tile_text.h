#pragma once

#include "core/io/source.h"

#include <functional>

// Reading and writing grids of symbols, for every format of levels.
namespace mazewright {

/// A grid of symbols with the text that it stands in.
struct GridInText {
    std::shared_ptr<const Text> text;
    SymbolGrid grid;
};

namespace detail {

/// How a level's file was laid out, so that saving changes only what was edited.
struct LevelSource {
    const Format* format = nullptr;
    GridInText file;
    std::optional<std::string> rotationBytes;
    std::optional<Level> tilesAsRead; ///< Kept only with rotationBytes.
    std::optional<Markers>
        markersOfClass; ///< Those that the game has from mazedata.py, and needs no comments for.
};

} // namespace detail

/// The grid of the text. Throws ReadError if there is none, or it is faulty.
const SymbolGrid& requireGrid(Source& source, Comments comments = Comments::None);

/// A level with the grid's symbols. Those that `dialect` lacks are added to it, as walls.
Level readTiles(const Text& text, const SymbolGrid& grid, Dialect dialect, Progress progress);

/// Remembers the file in the level, so that it can be written back byte for byte.
void attachSource(Level& level, const Source& source, const SymbolGrid& grid);

/// Where a tile stands in the file, for an error.
ReadError errorAtTile(const Text& text, const SymbolGrid& grid, Cell cell, const std::string& message,
                      ReadError::Cause cause = ReadError::Cause::Malformed);

struct GridWriting {
    Size size;
    const Dialect& dialect;
    std::function<void(int row, std::span<Tile> tiles)> fillRow;
    std::string_view separator;      ///< Between symbols, where there is no old file to follow.
    const GridInText* old = nullptr; ///< Its spacing, line ends and other text are kept.
    /// May replace a line of the old file that is not a row, or with nothing drop it.
    std::function<std::optional<std::string>(std::string_view line)> reviseLine;
    std::vector<std::string> linesBelow;
};

/// The level's tiles, with the letters of its start and goals, following the file that it came from.
GridWriting levelWriting(const Level& level, std::string_view separator);

void writeGrid(const GridWriting& writing, std::ostream& out, Progress progress);

/// With the separator of the level's legend, and in a new file its header.
void writeBlocks(const Level& level, std::ostream& out, Progress progress);

} // namespace mazewright
