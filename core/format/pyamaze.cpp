#include "core/io/caveats.h"
#include "core/model/words.h"
#include "core/notation/room_list.h"

#include <ostream>

// pyamaze's table: "(row, column)" from 1, then 1 for each of east, west, north and south that is open.

namespace mazewright::pyamaze {
namespace {

constexpr std::array sides{Direction::East, Direction::West, Direction::North, Direction::South};
constexpr std::string_view separators = " \t,;\"()";

std::optional<ListedRoom> roomIn(std::string_view line)
{
    const bool hasPlace = line.find('(') != std::string_view::npos;
    const auto row = parseNumber<int>(takeWord(line, separators));
    const auto col = parseNumber<int>(takeWord(line, separators));
    if (!hasPlace || !row || !col)
        return std::nullopt;
    ListedRoom room{std::int64_t{*col} - 1, std::int64_t{*row} - 1};
    for (const Direction side : sides) {
        const std::string_view flag = takeWord(line, separators);
        if (flag != "0" && flag != "1")
            return std::nullopt;
        if (flag == "0")
            room.walls.insert(side);
    }
    return takeWord(line, separators).empty() ? std::optional(room) : std::nullopt;
}

static_assert(Maze::maxSide == 4096);
constexpr RoomList list{roomIn, Direction::South,
                        "\"(row, column)\", then 0 or 1 for each of east, west, north and south",
                        "the row and the column must be from 1 to the limit of 4096"};

std::optional<int> findHeading(const Source& source)
{
    return source.findLine([&source](int number) {
        std::string_view line = source.text.line(number);
        return std::ranges::all_of(std::array{"cell", "E", "W", "N", "S"}, [&line](std::string_view name) {
            return equalIgnoringCase(takeWord(line, separators), name);
        });
    });
}

Design read(Source& source)
{
    return readRoomList(source, list, findHeading(source).value_or(findFirstRoom(source, list).value_or(0)));
}

void write(const Maze& maze, std::ostream& out, Progress progress)
{
    out << "  cell  ,E,W,N,S\n";
    for (int col = 0; col < maze.numCols(); ++col) {
        progress.report(col, maze.numCols());
        std::string lines;
        for (int row = 0; row < maze.numRows(); ++row) {
            lines += concat("\"", Cell{row + 1, col + 1}, "\"");
            for (const Direction side : sides)
                lines += maze.isOpen({{row, col}, side}) ? ",1" : ",0";
            lines += '\n';
        }
        out << lines;
    }
}

std::optional<std::string> objection(const Design& design, const std::filesystem::path& /*path*/)
{
    const auto room = firstOpening(design);
    if (!room)
        return std::nullopt;
    return concat("a search in pyamaze would walk out through an open border; to use it there, close the "
                  "outer wall at ",
                  *room);
}

} // namespace

const Format entry{
    .id = "pyamaze",
    .title = "pyamaze table",
    .extension = "csv",
    .recognises = [](Source& source) { return findHeading(source).has_value(); },
    .read = read,
    .writeMaze = write,
    .objection = objection,
};

} // namespace mazewright::pyamaze
