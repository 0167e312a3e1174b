#pragma once

#include "core/level/house.h"

#include <functional>

// Editing a level so that its nodes, wall sprites and tunnels follow, and nothing else changes.
namespace mazewright {

enum class Brush : std::uint8_t { Wall, Pellet, PowerPellet, Empty };

/// What lies on a tile of the pacman dialect.
Brush contentOf(const Level& level, Cell cell);

inline bool hasPellet(const Level& level, Cell cell)
{
    const Brush content = contentOf(level, cell);
    return content == Brush::Pellet || content == Brush::PowerPellet;
}

/// Runs `change`, which sets tiles inside `area`, and then mends what that disturbed. Nodes inside `verbatim`
/// are left as `change` set them.
void editTiles(Level& level, Rect area, const std::function<void()>& change, Rect verbatim = {});

void paintArea(Level& level, Rect area, Brush brush);

inline void paintTile(Level& level, Cell cell, Brush brush)
{
    paintArea(level, Rect::at(cell), brush);
}

/// Turns a path tile into a node with the same pellet. Leaves any other tile alone.
void makeNode(Level& level, Cell cell);

/// Builds the house and the corridor round it, as near to `wanted` as it fits, and walls up the old one.
/// Does nothing if the level is too small.
void placeHouse(Level& level, House wanted);

/// Where the house would be with its door on top, if it is upside down, as a flip leaves it.
std::optional<House> houseWithDoorUnderneath(const Level& level);
/// Does nothing unless it is underneath.
void moveDoorToTop(Level& level);

/// Gives a node to each corridor that cropping has cut short.
void mendEdge(Level& level);

} // namespace mazewright
