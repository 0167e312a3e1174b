#include "core/io/caveats.h"
#include "core/notation/line_drawing.h"

namespace mazewright::micromouse {

const Format entry{
    .id = "micromouse",
    .title = "Micromouse",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .recognises = [](Source& source) { return findLineDrawing(source, "oO").has_value(); },
    .read = readBareLineDrawing,
    .writeMaze = [](const Maze& maze, std::ostream& out,
                    Progress progress) { writeLineDrawing(maze, 'o', out, progress); },
    .writeSolved = [](const Maze& maze, std::span<const Cell> way, std::ostream& out,
                      Progress progress) { writeLineDrawing(maze, 'o', out, progress, way); },
    .objection = objectionOfMms,
};

} // namespace mazewright::micromouse
