#pragma once

#include "core/io/fields.h"

// A smooth maze is written as the plain maze with the same rooms, and these lines:
//
//     outline: 0.5,3 4.25,0.07 8,3.1      a ring, in rooms from the top left, with the shape on its right
//     filled: 2,4; 2,5                    rooms of the shape that have been made solid since
namespace mazewright {

/// The same rooms, walls and markers on the unbent grid, where the cells outside the shape are solid.
Maze plainMazeOf(const Maze& smooth);

/// Whole lines, without their ends. None for a maze that is not smooth.
std::vector<std::string> outlineFields(const Maze& maze);

/// Gathers such lines, and then makes the maze smooth again.
class OutlineReader {
public:
    /// Returns whether it is one of them. Throws ReadError.
    bool read(Field& field, const Maze& plain);
    /// `plain` itself if there was no such line. Throws Error if the outline does not suit it.
    [[nodiscard]] Maze appliedTo(Maze plain) const;

private:
    void readRing(Field& field, const Maze& plain);

    std::vector<Ring> rings_;
    std::size_t pointCount_ = 0;
    std::vector<Cell> filled_;
};

} // namespace mazewright
