#pragma once

#include "core/convert/conversion.h"
#include "core/model/design.h"
#include "core/model/random.h"

// A level of the pacmancode game is a small maze, laid out with walls two tiles thick.
namespace mazewright {

/// 10 x 8 rooms, with the house solid, and the corridor round it and a tunnel open and locked.
Maze gameTemplate();

/// A level of the game's size with only the house and its corridor.
Level emptyGameLevel();

/// Whether it is a maze with the template's size and its solid house.
bool isGameMaze(DesignView design);
/// Whether gameLevelFrom() takes a maze of that size.
bool fitsGame(Size rooms);

/// The level for a maze of 6 to 10 rows and 6 or 8 columns, with house, pellets and wall sprites, and with
/// ghosts forbidden the turns that would trap them. Openings opposite each other become tunnels, and rooms
/// with no way in become wall. Throws an Error that says what would fit.
Level gameLevelFrom(const Maze& maze);

/// The template, and the tiles that its rooms stand on.
struct GameSketch {
    Maze maze;
    RoomLayout layout;
};
/// With rows, columns and tunnels in random places, and no other corridors yet.
GameSketch randomSketch(Random& random);
Level levelFromSketch(const GameSketch& sketch);

/// A symmetric level with no dead end and no ghost trap. The same seed always gives the same level.
Level generateGameLevel(std::uint64_t seed);

} // namespace mazewright
