#pragma once

#include "core/io/source.h"

// What is written in the rooms and the doorways of a maze's drawing.

namespace mazewright {

/// A character that was typed into a room.
struct Lettered {
    char letter = ' ';
    Cell cell;
};

/// The way that a character points, if it is an arrow.
std::optional<Direction> arrowOf(char32_t character);
/// An arrow in the outer wall on that side of a room: the start if it points in, a goal if it points out.
std::optional<Lettered> letterOfArrow(Direction pointing, Cell room, Direction side);

/// Makes markers of the usual start and goal letters, and notes what it assumed.
void placeLetters(Source& source, std::vector<Lettered> letters, Maze& maze);

} // namespace mazewright
