#pragma once

#include "core/level/painting.h"
#include "core/model/design.h"
#include "core/model/mirror.h"

// The edits that drawing tools make. Each takes any place, and does nothing off the board.
namespace mazewright {

/// A locked wall stays as it is.
void drawWall(Maze& maze, Wall wall, bool open, Mirror mirror = {});
void lockWall(Maze& maze, Wall wall, bool locked, Mirror mirror = {});

/// Makes a solid room or a wall tile, or brings back a room or a corridor.
void paintSolid(Design& design, Cell cell, bool solid, Mirror mirror = {});
void paintBrush(Level& level, Cell cell, Brush brush, Mirror mirror = {});
/// False for a symbol that the level's file would give back as a comment or a separator.
bool canBeSymbol(const Level& level, char symbol);
/// Sets just that symbol. With `turns`, a wall picture that is there already gets a quarter turn.
void paintSymbol(Level& level, Cell cell, char symbol, bool turns, Mirror mirror = {});
/// Opens the wall between two rooms, or makes corridor of two tiles. They are the same cell, or share a side.
void carve(Design& design, Cell from, Cell to, Mirror mirror = {});

/// Locks the walls of `area` that are open, or unlocks them all.
void lockPassages(Maze& maze, Rect area);
void unlockAll(Maze& maze, Rect area);

/// Sets the markers, and on a level gives each a node to stand on.
void placeMarkers(Design& design, Markers markers);

} // namespace mazewright
