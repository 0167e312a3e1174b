#pragma once

#include "core/io/source.h"

// The `+---+` drawing that the maze, line-art and micromouse formats share.
namespace mazewright {

/// The line of the drawing's top border.
std::optional<int> findLineDrawing(const Source& source, std::string_view posts = "+oO");

struct LineDrawing {
    Maze maze;
    int firstLine = 0;
    int lastLine = 0;
};

LineDrawing readLineDrawing(Source& source);
/// Reads a file that has nothing but the drawing to say.
Design readBareLineDrawing(Source& source);

/// The rooms of `way` get a `*`.
void writeLineDrawing(const Maze& maze, char post, std::ostream& out, Progress progress,
                      std::span<const Cell> way = {});

/// Suspects a cut if the bottom of the maze is open where the rest of its border is not.
void checkBottomBorder(Source& source, const Maze& maze, int lastLine);

} // namespace mazewright
