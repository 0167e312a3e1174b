#include "core/format/line_picture.h"

namespace mazewright::line_art {

extern const Format entry{
    .id = "line-art",
    .title = "Line art",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .recognises = [](Source& source) { return findLinePicture(source, "+").has_value(); },
    .read = readBareLinePicture,
    .writeMaze = [](const Maze& maze, std::ostream& out,
                    Progress progress) { writeLinePicture(maze, '+', out, progress); },
};

} // namespace mazewright::line_art
