#include "core/io/rotation_file.h"

#include "core/io/tile_text.h"

#include <ostream>

namespace mazewright {
namespace {

struct Rotations {
    GridInText file;
    Level symbols;
};

/// Throws ReadError.
Rotations parse(std::string bytes)
{
    const ReadOptions options;
    Source source(std::move(bytes), options, {});
    const SymbolGrid& grid = requireGrid(source, Comments::AfterHash);
    return {{source.sharedText, grid}, readTiles(source.text, grid, Dialect::pacman(), {})};
}

} // namespace

bool looksLikeRotationFile(const SymbolGrid& grid)
{
    return grid.spacing.kind == Spacing::Kind::Spaced && grid.hasOnly(".0123") && grid.has(".") &&
           grid.sample.size() == 5;
}

void readRotationFile(Source& source, Level& level)
{
    try {
        const Level turns = parse(source.rotation.value()).symbols;
        for (const Cell cell : level.bounds().intersected(turns.bounds())) {
            if (level.tile(cell).isDigit() && turns.tile(cell).isDigit())
                level.setTile(
                    cell, Tile::picture(level.tile(cell).symbol() - '0', turns.tile(cell).symbol() - '0'));
        }
        if (turns.size() != level.size())
            source.notes.push_back(
                concat("the rotation file has ", turns.size(), " tiles, and the level ", level.size()));
    } catch (const ReadError& error) {
        source.notes.push_back(
            concat("skipped the rotation file (line ", error.position().line, ": ", error.what(), ")"));
    }
}

bool hasRotationFile(const Level& level)
{
    const auto source = sourceOf(level);
    if (source && source->rotationBytes)
        return true;
    return level.dialect().wallPictures && std::ranges::any_of(level.bounds(), [&level](Cell cell) {
               return level.tile(cell).rotation().has_value();
           });
}

void writeRotationFile(const Level& level, std::ostream& out)
{
    const auto source = sourceOf(level);
    std::optional<Rotations> old;
    if (source && source->rotationBytes) {
        if (hasSameTiles(*source->tilesAsRead, level)) {
            out << *source->rotationBytes;
            return;
        }
        try {
            old = parse(*source->rotationBytes);
        } catch (const ReadError&) {
            old.reset(); // It was reported when the level was read, and has no layout to keep.
        }
    }

    const bool keepsOld =
        old && old->symbols.size() == level.size() && source->tilesAsRead->size() == level.size();
    const auto fillRow = [&](int row, std::span<Tile> tiles) {
        for (const Cell cell : Rect::at({row, 0}, {1, level.numCols()})) {
            Tile& tile = tiles[static_cast<std::size_t>(cell.col)];
            if (keepsOld && source->tilesAsRead->tile(cell) == level.tile(cell))
                tile = old->symbols.tile(cell);
            else if (const auto turns = level.tile(cell).rotation())
                tile = static_cast<char>('0' + *turns);
            else
                tile = '.';
        }
    };
    writeGrid({level.size(), old ? old->symbols.dialect() : level.dialect(), fillRow, " ",
               old ? &old->file : nullptr},
              out, {});
}

} // namespace mazewright
