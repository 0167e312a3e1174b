#pragma once

#include "core/io/fields.h"
#include "core/model/design.h"

#include <iosfwd>

// The rooms of a maze that no drawing in text can show: a "grid" line, and then a line for each row, with a
// word for each room that names its open sides.

namespace mazewright {

struct DoorRows {
    Maze maze; ///< Without markers.
    int lastLine = 0;
};

/// `line` is the "grid" line. Throws ReadError.
DoorRows readDoorRows(const Text& text, int line, Progress progress);
void writeDoorRows(const Maze& maze, std::ostream& out, Progress progress);

} // namespace mazewright
