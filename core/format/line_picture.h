#pragma once

#include "core/format/source.h"

// The `+---+` picture that the maze, line-art and micromouse formats share.
namespace mazewright {

/// The line of the picture's top border.
std::optional<int> findLinePicture(const Source& source, std::string_view posts = "+oO");

struct LinePicture {
    Maze maze;
    int firstLine = 0;
    int lastLine = 0;
};

LinePicture readLinePicture(Source& source);
/// Reads a file that has nothing but the picture to say.
Design readBareLinePicture(Source& source);

void writeLinePicture(const Maze& maze, char post, std::ostream& out, Progress progress);

/// A character that was typed into a room.
struct Lettered {
    char letter = ' ';
    Cell cell;
};

/// Makes markers of the usual start and goal letters, and notes what it assumed.
void placeLetters(Source& source, const std::vector<Lettered>& letters, Maze& maze);

/// Suspects a cut if the bottom of the maze is open where the rest of its border is not.
void checkBottomBorder(Source& source, const Maze& maze, int lastLine);

} // namespace mazewright
