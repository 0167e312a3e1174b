#pragma once

#include "core/io/source.h"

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

/// The rooms of `way` get a `*`.
void writeLinePicture(const Maze& maze, char post, std::ostream& out, Progress progress,
                      std::span<const Cell> way = {});

/// Suspects a cut if the bottom of the maze is open where the rest of its border is not.
void checkBottomBorder(Source& source, const Maze& maze, int lastLine);

} // namespace mazewright
