#include "core/edit/drawing.h"

#include "core/level/wall_art.h"

namespace mazewright {

void drawWall(Maze& maze, Wall wall, bool open, Mirror mirror)
{
    for (const Wall image : mirror.images(wall, maze.size())) {
        if (maze.hasWall(image) && !maze.isLocked(image))
            maze.setOpen(image, open);
    }
}

void lockWall(Maze& maze, Wall wall, bool locked, Mirror mirror)
{
    for (const Wall image : mirror.images(wall, maze.size())) {
        if (maze.isRoom(image.first()) && maze.isRoom(image.second()))
            maze.setLocked(image, locked);
    }
}

void paintSolid(Design& design, Cell cell, bool solid, Mirror mirror)
{
    if (!boardOf(design).contains(cell))
        return;
    for (const Cell image : mirror.images(cell, boardOf(design).size())) {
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
    for (const Cell image : mirror.images(cell, level.size()))
        paintTile(level, image, brush);
}

bool canBeSymbol(const Level& level, char symbol)
{
    const std::string_view reserved = level.dialect().hasPaths() ? "# " : ",;\"'[]{}";
    return reserved.find(symbol) == std::string_view::npos;
}

void paintSymbol(Level& level, Cell cell, char symbol, bool turns, Mirror mirror)
{
    if (!level.contains(cell) || !canBeSymbol(level, symbol))
        return;
    Tile tile = symbol;
    if (tile.isDigit() && level.dialect().wallPictures) {
        const Tile old = level.tile(cell);
        tile = Tile::picture(symbol - '0',
                             old.rotation().value_or(0) + static_cast<int>(turns && old.symbol() == symbol));
    }
    for (const Cell image : mirror.images(cell, level.size()))
        level.setTile(image, mirroredPicture(tile, {image.col != cell.col, image.row != cell.row}));
}

void carve(Design& design, Cell from, Cell to, Mirror mirror)
{
    match(
        design,
        [&](Maze& maze) {
            if (const auto side = directionBetween(from, to))
                drawWall(maze, {from, *side}, true, mirror);
        },
        [&](Level&) {
            paintSolid(design, from, false, mirror);
            paintSolid(design, to, false, mirror);
        });
}

void lockPassages(Maze& maze, Rect area)
{
    forEachWallWithin(area, [&maze](Wall wall) {
        if (maze.isPassage(wall))
            maze.setLocked(wall, true);
    });
}

void unlockAll(Maze& maze, Rect area)
{
    forEachWallWithin(area, [&maze](Wall wall) { maze.setLocked(wall, false); });
}

void placeMarkers(Design& design, Markers markers)
{
    std::vector<Cell> before = markedCells(boardOf(design).markers());
    std::ranges::sort(before);
    boardOf(design).setMarkers(std::move(markers));
    if (auto* level = std::get_if<Level>(&design)) {
        for (const Cell cell : markedCells(level->markers())) {
            if (!std::ranges::binary_search(before, cell))
                makeNode(*level, cell);
        }
    }
}

} // namespace mazewright
