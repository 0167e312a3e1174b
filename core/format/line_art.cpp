#include "core/io/caveats.h"
#include "core/notation/line_drawing.h"
#include "core/notation/missing_posts.h"

namespace mazewright::line_art {

const Format entry{
    .id = "line-art",
    .title = "Line art",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .solidRooms = true},
    .recognises = [](Source& source) { return findLineDrawing(source, "+") || lacksPosts(source); },
    .read = readBareLineDrawing,
    .writeMaze = [](const Maze& maze, std::ostream& out,
                    Progress progress) { writeLineDrawing(maze, '+', out, progress); },
    .writeSolved = [](const Maze& maze, std::span<const Cell> way, std::ostream& out,
                      Progress progress) { writeLineDrawing(maze, '+', out, progress, way); },
    .objection =
        [](const Design& design, const std::filesystem::path& path) {
            return extensionOf(path) == "map" ? objectionOfMms(design, path) : std::nullopt;
        },
};

} // namespace mazewright::line_art
