#include "core/edit/drawing.h"

#include "core/edit/entrances.h"
#include "core/edit/legend_edits.h"
#include "core/legend/symbols.h"
#include "core/level/wall_art.h"

namespace mazewright {

namespace {

bool touchesGrid(Edge wall, const Tiling& tiling)
{
    return tiling.contains(wall.first()) || tiling.contains(wall.second());
}

/// Whether a marker's letter would stand in the item's place in the file.
bool hidesItem(const Level& level, Cell cell, Tile item)
{
    const Dialect& dialect = level.dialect();
    const Markers& markers = level.markers();
    return (cell == markers.start && dialect.start && startTileOn(dialect, item) == dialect.start) ||
           (dialect.goal && std::ranges::binary_search(markers.goals, cell));
}

void placeOnLevel(Level& level, Markers markers)
{
    const std::optional<Cell> oldStart = level.markers().start;
    std::vector<Cell> before = markedCells(level.markers());
    std::ranges::sort(before);
    level.setMarkers(std::move(markers));

    const auto meaningAt = [&level](Cell cell) {
        return symbolOf(level.dialect(), level.tile(cell)).meaning;
    };
    if (oldStart && oldStart != level.markers().start && meaningAt(*oldStart) == Meaning::Start)
        level.setTile(*oldStart, level.dialect().floor);
    for (const Cell cell : markedCells(level.markers())) {
        if (std::ranges::binary_search(before, cell))
            continue;
        makeNode(level, cell);
        if (hidesItem(level, cell, level.tile(cell)) && isThing(meaningAt(cell)))
            level.setTile(cell, level.dialect().floor);
    }
}

/// A start other than the dialect's usual one stays under its marker, so that the file gets that letter.
void paintMarker(Level& level, Cell cell, Tile letter)
{
    const Dialect& dialect = level.dialect();
    const Symbol symbol = symbolOf(dialect, letter);
    Markers markers = level.markers();
    if (symbol.meaning == Meaning::Start)
        markers.start = cell;
    else
        markers.goals.push_back(cell);
    placeOnLevel(level, std::move(markers));
    const bool isUsual = letter == dialect.start || letter == dialect.goal;
    level.setTile(cell, dialect.findTile(symbol.on).value_or(isUsual ? dialect.floor : letter));
}

} // namespace

void drawWall(Maze& maze, Edge wall, bool open, Mirror mirror)
{
    if (!touchesGrid(wall, maze.tiling()))
        return;
    for (const Edge image : mirror.images(wall, maze.tiling())) {
        if (maze.hasWall(image) && !maze.isLocked(image))
            maze.setOpen(image, open);
    }
}

void lockWall(Maze& maze, Edge wall, bool locked, Mirror mirror)
{
    if (!touchesGrid(wall, maze.tiling()))
        return;
    for (const Edge image : mirror.images(wall, maze.tiling())) {
        if (maze.isRoom(image.first()) && maze.isRoom(image.second()))
            maze.setLocked(image, locked);
    }
}

void paintSolid(Design& design, Cell cell, bool solid, Mirror mirror)
{
    if (!tilingOf(design).contains(cell))
        return;
    for (const Cell image : mirror.images(cell, boardOf(design).tiling())) {
        match(
            design, [&](Maze& maze) { maze.setSolid(image, solid); },
            [&](Level& level) {
                if (level.isFloor(image) == solid)
                    paintTile(level, image, solid ? Brush::Wall : Brush::Pellet);
            });
    }
}

void paintBrush(Level& level, Cell cell, Brush brush, Mirror mirror)
{
    if (!level.contains(cell))
        return;
    for (const Cell image : mirror.images(cell, level.tiling()))
        paintTile(level, image, brush);
}

void paintSymbol(Level& level, Cell cell, const std::string& spelling, bool turns, Mirror mirror)
{
    const std::optional<Tile> known = level.dialect().findTile(spelling);
    if (!level.contains(cell) || !known || whyNotSymbol(level, spelling))
        return;
    Tile tile = *known;
    const char symbol = tile.symbol();
    const Meaning meaning = symbolOf(level.dialect(), tile).meaning;
    if (meaning == Meaning::Start || meaning == Meaning::Goal) {
        paintMarker(level, cell, tile);
        return;
    }
    if (tile.isDigit() && level.dialect().wallPictures) {
        const Tile old = level.tile(cell);
        tile = Tile::picture(symbol - '0',
                             old.rotation().value_or(0) + static_cast<int>(turns && old.symbol() == symbol));
    }
    for (const Cell image : mirror.images(cell, level.tiling())) {
        if (!isThing(meaning) || !hidesItem(level, image, tile))
            level.setTile(image, mirroredSprite(tile, {image.col != cell.col, image.row != cell.row}));
    }
}

void carve(Design& design, Cell from, Cell to, Mirror mirror)
{
    match(
        design,
        [&](Maze& maze) {
            if (const auto wall = maze.tiling().wallBetween(from, to))
                drawWall(maze, *wall, true, mirror);
        },
        [&](Level&) {
            paintSolid(design, from, false, mirror);
            paintSolid(design, to, false, mirror);
        });
}

void lockPassages(Maze& maze, Rect area)
{
    forEachWallWithin(maze.tiling(), area, [&maze](Edge wall) {
        if (maze.isPassage(wall))
            maze.setLocked(wall, true);
    });
}

void unlockAll(Maze& maze, Rect area)
{
    forEachWallWithin(maze.tiling(), area, [&maze](Edge wall) { maze.setLocked(wall, false); });
}

void placeMarkers(Design& design, Markers markers)
{
    match(
        design, [&](Maze& maze) { moveMarkers(maze, std::move(markers)); },
        [&](Level& level) { placeOnLevel(level, std::move(markers)); });
}

} // namespace mazewright
