#pragma once

#include "core/level/painting.h"
#include "core/model/design.h"
#include "core/model/mirror.h"

// The edits that drawing tools make. Each takes any place, and does nothing off the board.
namespace mazewright {

/// A locked wall stays as it is.
void drawWall(Maze& maze, Edge wall, bool open, Mirror mirror = {});
void lockWall(Maze& maze, Edge wall, bool locked, Mirror mirror = {});

/// Makes a solid room or a wall tile, or brings back a room or a corridor.
void paintSolid(Design& design, Cell cell, bool solid, Mirror mirror = {});
void paintBrush(Level& level, Cell cell, Brush brush, Mirror mirror = {});
/// Sets just that symbol, if the level's file can hold it; that of a start or a goal places the marker. With
/// `turns`, a wall sprite that is there already gets a quarter turn.
void paintSymbol(Level& level, Cell cell, const std::string& spelling, bool turns, Mirror mirror = {});

/// Opens the wall between two rooms, or makes corridor of two tiles. They are the same cell, or share a side.
void carve(Design& design, Cell from, Cell to, Mirror mirror = {});

/// Locks the walls of `area` that are open, or unlocks them all.
void lockPassages(Maze& maze, Rect area);
void unlockAll(Maze& maze, Rect area);

/// Sets the markers, and on a level gives each a node to stand on, free of any item that would hide it. A
/// maze's entrances follow.
void placeMarkers(Design& design, Markers markers);

} // namespace mazewright
