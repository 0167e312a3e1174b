#include "core/level/wall_art.h"

#include "core/model/design.h"

#include <utility>

namespace mazewright {
namespace {

/// The game counts quarter turns anticlockwise from north.
Direction sideAt(int turns)
{
    return static_cast<Direction>((12 - turns) % 4);
}

/// Corner 0 is north-west, between sides 0 and 1.
Cell cornerOf(Cell cell, int turns)
{
    return cell.toward(sideAt(turns)).toward(sideAt(turns + 1));
}

Directions sidesAt(std::initializer_list<int> turns)
{
    Directions sides;
    for (const int turn : turns)
        sides.insert(sideAt(turn));
    return sides;
}

bool isStraightSprite(int digit)
{
    return digit == 1 || digit == 3 || digit == 5;
}

} // namespace

WallArt::WallArt(const Level& level, Rect window)
    : window_(window), terrain_(window.size()), house_(findHouse(level, window))
{
    const Rect local = terrain_.lattice().bounds();
    for (const Cell cell : local)
        terrain_[cell] = level.isFloor(cell + window.topLeft()) ? Terrain::Open : Terrain::Filler;
    for (const Cell cell : local) {
        if (terrain_[cell] != Terrain::Open)
            continue;
        for (const Cell near : Rect::at(cell).grown(1)) {
            if (terrain_[near] == Terrain::Filler)
                terrain_[near] = Terrain::Wall;
        }
    }
    floodOutside();
}

void WallArt::floodOutside()
{
    std::vector<Cell> pending;
    const auto reach = [&](Cell cell) {
        if (terrain_[cell] == Terrain::Filler) {
            terrain_[cell] = Terrain::Outside;
            pending.push_back(cell);
        }
    };
    forEachOuterSide(terrain_.lattice().bounds(), [&](Cell cell, Direction) { reach(cell); });
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction side : allDirections)
            reach(cell.toward(side));
    }
}

std::optional<Tile> WallArt::spriteAt(Cell cell) const
{
    if (!needsSprite(cell))
        return std::nullopt;
    for (int turns = 0; turns < 4; ++turns) {
        if (const auto sprite = spriteTurned(cell, turns))
            return sprite;
    }
    return std::nullopt;
}

// Written for rotation 0. Sides count anticlockwise from north, and corners from north-west.
std::optional<Tile> WallArt::spriteTurned(Cell cell, int turns) const
{
    const auto side = [&](int number) { return terrainAt(cell.toward(sideAt(turns + number))); };
    const auto corner = [&](int number) { return terrainAt(cornerOf(cell, turns + number)); };
    unsigned openSides = 0;
    unsigned openCorners = 0;
    for (int number = 0; number < 4; ++number) {
        openSides |= static_cast<unsigned>(side(number) == Terrain::Open) << number;
        openCorners |= static_cast<unsigned>(corner(number) == Terrain::Open) << number;
    }
    const bool inRing = house_ && house_->ring().contains(cell);

    if (openSides == 0b0001 && (openCorners & 0b0110U) == 0) {
        if (inRing)
            return Tile::picture(5, turns);
        return side(2) == Terrain::Outside ? Tile::picture(1, turns + 2) : Tile::picture(3, turns);
    }
    if (openSides == 0b0011 && corner(2) != Terrain::Open) {
        const int digit = corner(2) == Terrain::Outside ? 6 : 2;
        return Tile::picture(inRing ? 4 : digit, turns);
    }
    if (openSides != 0 || openCorners != 0b0100)
        return std::nullopt;
    if (side(1) == Terrain::Outside)
        return side(0) == Terrain::Outside ? Tile::picture(0, turns) : Tile::picture(7, turns + 1);
    return Tile::picture(side(0) == Terrain::Outside ? 8 : 9, turns);
}

void drawMissingSprites(Level& level)
{
    Dialect dialect = level.dialect();
    const bool hadSprites = std::exchange(dialect.wallPictures, true);
    dialect.wall = 'X';
    level.setDialect(std::move(dialect));
    const WallArt art(level);
    for (const Cell cell : level.bounds()) {
        const Tile tile = level.tile(cell);
        if (tile.rotation() || tile == House::doorTile)
            continue;
        if (const auto sprite = art.spriteAt(cell))
            level.setTile(cell, *sprite);
        else if (tile.isDigit())
            level.setTile(cell,
                          hadSprites && art.needsSprite(cell) ? Tile::picture(tile.symbol() - '0', 0) : 'X');
    }
}

Tile mirroredSprite(Tile tile, Mirror mirror)
{
    const auto flip = [](Tile sprite, bool sideways) {
        const int digit = sprite.symbol() - '0';
        const int turns = sprite.rotation().value_or(0);
        if (isStraightSprite(digit))
            return Tile::picture(digit, turns % 2 == static_cast<int>(sideways) ? turns + 2 : turns);
        // Pictures 7 and 8 are each other's images, and 7 is counted one turn further on.
        const int corner = digit == 7 ? (turns + 3) % 4 : turns;
        const int image = corner ^ (sideways ? 3 : 1);
        return digit == 8 ? Tile::picture(7, image + 1) : Tile::picture(digit == 7 ? 8 : digit, image);
    };
    if (tile.rotation() && mirror.leftRight)
        tile = flip(tile, true);
    if (tile.rotation() && mirror.topBottom)
        tile = flip(tile, false);
    return tile;
}

SpriteShape shapeOf(Tile tile)
{
    const int digit = tile.symbol() - '0';
    const int turns = (tile.rotation().value_or(0) + (digit == 7 ? 3 : 0)) % 4;
    if (isStraightSprite(digit))
        return {sidesAt({turns + 1, turns + 3}),
                digit == 3 ? Directions() : sidesAt({digit == 1 ? turns : turns + 2})};
    const Directions arms = sidesAt({turns + 2, turns + 3});
    switch (digit) {
    case 0:
        return {arms, sidesAt({turns, turns + 1})};
    case 4:
    case 6:
        return {arms, arms};
    case 7:
        return {arms, sidesAt({turns + 1})};
    case 8:
        return {arms, sidesAt({turns})};
    default:
        return {arms, {}};
    }
}

} // namespace mazewright
