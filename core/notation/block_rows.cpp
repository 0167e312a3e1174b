#include "core/notation/block_rows.h"

#include "core/io/caveats.h"
#include "core/model/board_access.h"

#include <algorithm>
#include <ostream>
#include <utility>

namespace mazewright {

bool isPlainInBlocks(const Design& design, const Format& format, const WriteOptions& options)
{
    const Maze* maze = mazeIn(design);
    if (!hasSquareRooms(design) || &format != &blocks::entry || options.choosesSymbols() ||
        options.widens() || options.pitch || options.solution || options.tileSize)
        return false;
    const Markers& markers = maze->markers();
    return !firstOpening(design) && markers.portals.empty() && maze->title().empty() &&
           maze->hallsWanted() == 0 && std::ranges::count(markers.goals, markers.start) == 0 &&
           std::ranges::all_of(markedCells(markers), [maze](Cell room) { return maze->isRoom(room); });
}

void writeBlockRows(const Maze& maze, std::ostream& out, Progress progress)
{
    using Bits = detail::RoomBits;
    const Dialect dialect = blocks::entry.dialect();
    const auto pick = [wall = dialect.wall.symbol(), floor = dialect.floor.symbol()](Code room,
                                                                                     unsigned bit) {
        return (static_cast<unsigned>(room) & bit) != 0 ? floor : wall;
    };
    const auto cols = static_cast<std::size_t>(maze.numCols());
    const std::string border = std::string(2 * cols + 1, dialect.wall.symbol()) + '\n';
    out << border;

    // A row of rooms and the walls under it, many at a time, since each write costs a call of the system.
    constexpr std::size_t bytesAtATime = std::size_t{1} << 18U;
    const std::size_t pitch = 2 * border.size();
    std::string text;
    while (text.size() < std::min(bytesAtATime, pitch * static_cast<std::size_t>(maze.numRows())))
        text += border + border;
    const Markers& markers = maze.markers();
    auto goal = markers.goals.begin();
    std::size_t filled = 0;
    for (int row = 0; row < maze.numRows(); ++row) {
        const Code* rooms = BoardAccess::codes(maze).row(row);
        char* line = &text[filled];
        char* below = line + border.size();
        for (std::size_t col = 0; col < cols; ++col) {
            line[2 * col + 1] = pick(static_cast<Code>(~static_cast<unsigned>(rooms[col])), Bits::solid);
            line[2 * col + 2] = pick(rooms[col], Bits::eastOpen);
        }
        for (std::size_t col = 0; col < cols; ++col) {
            below[2 * col + 1] = pick(rooms[col], Bits::southOpen);
            below[2 * col + 2] = pick(rooms[col], 0);
        }
        for (; goal != markers.goals.end() && goal->row == row; ++goal)
            line[2 * goal->col + 1] = dialect.goal.value().symbol();
        if (markers.start && markers.start->row == row)
            line[2 * markers.start->col + 1] = dialect.start.value().symbol();

        filled += pitch;
        if (filled == text.size() || row + 1 == maze.numRows()) {
            progress.report(row, maze.numRows());
            out << std::string_view(text).substr(0, std::exchange(filled, 0));
        }
    }
}

} // namespace mazewright
