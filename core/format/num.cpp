#include "core/io/caveats.h"
#include "core/notation/room_list.h"

#include <ostream>
#include <set>

// The mms simulator's: a line "X Y N E S W" for each room, with 1 for a wall and the origin at the bottom
// left.
namespace mazewright::num {
namespace {

std::optional<ListedRoom> entryIn(std::string_view line)
{
    constexpr std::string_view separators = " \t,;";
    const auto x = parseNumber<std::int64_t>(takeWord(line, separators));
    const auto y = x ? parseNumber<std::int64_t>(takeWord(line, separators)) : std::nullopt;
    if (!x || !y)
        return std::nullopt;
    ListedRoom entry{*x, *y};
    for (const Direction side : allDirections) {
        const std::string_view flag = takeWord(line, separators);
        if (flag != "0" && flag != "1")
            return std::nullopt;
        if (flag == "1")
            entry.walls.insert(side);
    }
    return takeWord(line, separators).empty() ? std::optional(entry) : std::nullopt;
}

static_assert(Maze::maxSide == 4096);
constexpr RoomList list{entryIn, Direction::North,
                        "X and Y, then 0 or 1 for each of north, east, south and west",
                        "X and Y must be from 0 to the limit of 4095"};

/// A grid of 0 and 1 may have such lines too, but it repeats their first two numbers, or has other lines.
bool recognises(Source& source)
{
    const auto first = findFirstRoom(source, list);
    if (!first)
        return false;
    constexpr int linesToTry = 16;
    std::set<std::pair<std::int64_t, std::int64_t>> places;
    int entries = 0;
    for (int line = *first; line < *first + linesToTry; ++line) {
        if (const auto entry = entryIn(source.text.line(line))) {
            places.emplace(entry->across, entry->along);
            ++entries;
        }
    }
    const std::string_view above = trimmed(source.text.line(*first - 1));
    const bool isInGrid = above.size() > 2 && !sizeInLine(above) &&
                          above.find_first_not_of("0123456789 ") == std::string_view::npos;
    return !isInGrid && (std::ssize(places) == entries || places.size() > 4);
}

void write(const Maze& maze, std::ostream& out, Progress progress)
{
    std::string lines;
    for (int x = 0; x < maze.numCols(); ++x) {
        progress.report(x, maze.numCols());
        lines.clear();
        for (int y = 0; y < maze.numRows(); ++y) {
            lines.append(std::to_string(x)).append(" ").append(std::to_string(y));
            for (const Direction side : allDirections)
                lines += maze.isOpen({{maze.numRows() - 1 - y, x}, side}) ? " 0" : " 1";
            lines += '\n';
        }
        out << lines;
    }
}

} // namespace

const Format entry{
    .id = "num",
    .title = "mms wall list",
    .extension = "num",
    .recognises = recognises,
    .read = [](Source& source) -> Design {
        return readRoomList(source, list, findFirstRoom(source, list).value_or(0));
    },
    .writeMaze = write,
    .objection = objectionOfMms,
};

} // namespace mazewright::num
