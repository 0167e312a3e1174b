#pragma once

#include "core/level/house.h"
#include "core/model/mirror.h"
#include "core/model/storage.h"

namespace mazewright {

/// Which of the game's wall sprites each wall tile should have, going by the corridors round it.
class WallArt {
public:
    /// Looks only at `window`, and takes its edge for the edge of the level.
    WallArt(const Level& level, Rect window);
    explicit WallArt(const Level& level) : WallArt(level, level.bounds()) {}

    /// Nothing for floor, for filler, and for a wall that the game has no sprite for.
    [[nodiscard]] std::optional<Tile> spriteAt(Cell cell) const;
    /// Whether it is a wall with a corridor among its eight neighbours, and so needs a sprite.
    [[nodiscard]] bool needsSprite(Cell cell) const { return terrainAt(cell) == Terrain::Wall; }

private:
    enum class Terrain : std::uint8_t { Outside, Open, Wall, Filler };

    [[nodiscard]] Terrain terrainAt(Cell cell) const { return terrain_[cell - window_.topLeft()]; }
    [[nodiscard]] std::optional<Tile> spriteTurned(Cell cell, int turns) const;
    void floodOutside();

    Rect window_;
    Grid<Terrain> terrain_;
    std::optional<House> house_;
};

/// Gives a sprite to every wall that needs one and has none, or has no rotation.
void drawMissingSprites(Level& level);

/// The sprite as seen in a mirror. Any other tile stays as it is.
Tile mirroredSprite(Tile tile, Mirror mirror);

/// What a sprite shows, for drawing it.
struct SpriteShape {
    Directions arms;       ///< The two sides that its line leaves through.
    Directions outerSides; ///< Where a second line runs, for the rim of the level and for the house.
};

/// `tile` must be a digit.
SpriteShape shapeOf(Tile tile);

} // namespace mazewright
