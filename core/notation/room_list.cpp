#include "core/notation/room_list.h"

namespace mazewright {
namespace {

struct Extent {
    Size size;
    int lastLine = 0;
};

Extent measureList(const Source& source, const RoomList& list, int first)
{
    const Text& text = source.text;
    Extent extent;
    std::optional<int> otherText;
    for (int line = first; line < text.lineCount(); ++line) {
        source.progress.tick(line, std::int64_t{2} * text.lineCount());
        const std::string_view content = trimmed(text.line(line));
        const auto entry = list.roomIn(content);
        if (!entry && !content.empty() && !content.starts_with('#'))
            otherText = otherText.value_or(line);
        if (otherText &&
            (entry || (*otherText == line && (isDigit(content.front()) || isOneOf(content.front(), "\"(")) &&
                       line == extent.lastLine + 1)))
            throw text.errorAt(*otherText, 0, concat("expected ", list.expected));
        if (!entry)
            continue;
        if (entry->across < 0 || entry->along < 0 || entry->across >= Maze::maxSide ||
            entry->along >= Maze::maxSide)
            throw text.errorAt(line, 0, std::string(list.range));
        extent = {{std::max(extent.size.rows, static_cast<int>(entry->along) + 1),
                   std::max(extent.size.cols, static_cast<int>(entry->across) + 1)},
                  line};
    }
    return extent;
}

} // namespace

std::optional<int> findFirstRoom(const Source& source, const RoomList& list)
{
    return source.findLine([&](int line) { return list.roomIn(source.text.line(line)).has_value(); });
}

Maze readRoomList(Source& source, const RoomList& list, int top)
{
    const Text& text = source.text;
    const auto first = findFirstRoom(source, list);
    if (!first)
        throw ReadError({}, concat("there is no line here with ", list.expected));
    const auto [size, last] = measureList(source, list, *first);
    Maze maze = source.newMaze(size, *first);
    maze.clearVisited();

    for (int line = *first; line <= last; ++line) {
        source.progress.tick(text.lineCount() + line, std::int64_t{2} * text.lineCount());
        const auto entry = list.roomIn(text.line(line));
        if (!entry)
            continue;
        const auto along = static_cast<int>(entry->along);
        const Cell room{list.along == Direction::North ? size.rows - 1 - along : along,
                        static_cast<int>(entry->across)};
        if (maze.isVisited(room))
            throw text.errorAt(line, 0, "this room has been listed before");
        for (const Direction side : allDirections) {
            const bool open = !entry->walls.contains(side);
            if (maze.contains(room.toward(side)) && maze.isVisited(room.toward(side)) &&
                maze.isOpen({room, side}) != open)
                throw text.errorAt(
                    line, 0,
                    concat("this room and the one to its ", side, " disagree about the wall between them"));
            maze.setOpen({room, side}, open);
        }
        maze.markVisited(room);
    }
    if (maze.countUnvisited() > 0)
        throw text.errorAt(last, 0,
                           concat("the list lacks ", counted(maze.countUnvisited(), "room"), " of the ", size,
                                  "; the file looks cut off"));

    // The list goes column by column or row by row, so a cut leaves open a side that it ends at.
    std::array<int, 4> gaps{};
    forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) {
        gaps[static_cast<std::size_t>(side)] += static_cast<int>(maze.isOpen({room, side}));
    });
    const auto [north, east, south, west] = gaps;
    const auto [far, near] =
        list.along == Direction::North ? std::pair(north, south) : std::pair(south, north);
    source.checkBorder(last, near + west, east, size.rows, "east");
    source.checkBorder(last, near + west, far, size.cols, toText(list.along));
    source.dropTextAround(top, last);
    return maze;
}

} // namespace mazewright
