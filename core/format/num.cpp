#include "core/format/caveats.h"
#include "core/format/source.h"

#include <ostream>
#include <set>

// The mms simulator's: a line "X Y N E S W" for each room, with 1 for a wall and the origin at the bottom
// left.
namespace mazewright::num {
namespace {

struct Entry {
    std::int64_t x = 0;
    std::int64_t y = 0;
    Directions walls;
};

std::optional<Entry> entryIn(std::string_view line)
{
    constexpr std::string_view separators = " \t,;";
    const auto x = parseNumber<std::int64_t>(takeWord(line, separators));
    const auto y = x ? parseNumber<std::int64_t>(takeWord(line, separators)) : std::nullopt;
    if (!x || !y)
        return std::nullopt;
    Entry entry{*x, *y};
    for (const Direction side : allDirections) {
        const std::string_view flag = takeWord(line, separators);
        if (flag != "0" && flag != "1")
            return std::nullopt;
        if (flag == "1")
            entry.walls.insert(side);
    }
    return takeWord(line, separators).empty() ? std::optional(entry) : std::nullopt;
}

std::optional<int> findFirst(const Source& source)
{
    return source.findLine([&source](int line) { return entryIn(source.text.line(line)).has_value(); });
}

/// A grid of 0 and 1 that is six wide has such lines too, but it repeats their first two numbers.
bool recognises(Source& source)
{
    const auto first = findFirst(source);
    if (!first)
        return false;
    constexpr int linesToTry = 16;
    std::set<std::pair<std::int64_t, std::int64_t>> places;
    int entries = 0;
    for (int line = *first; line < *first + linesToTry; ++line) {
        if (const auto entry = entryIn(source.text.line(line))) {
            places.emplace(entry->x, entry->y);
            ++entries;
        }
    }
    return std::ssize(places) == entries || places.size() > 4;
}

struct Extent {
    Size size;
    int lastLine = 0;
};

Extent measure(const Source& source, int first)
{
    const Text& text = source.text;
    Extent extent;
    std::optional<int> otherText;
    for (int line = first; line < text.lineCount(); ++line) {
        source.progress.tick(line, std::int64_t{2} * text.lineCount());
        const std::string_view content = trimmed(text.line(line));
        const auto entry = entryIn(content);
        if (!entry && !content.empty() && !content.starts_with('#'))
            otherText = otherText.value_or(line);
        if (otherText &&
            (entry || (*otherText == line && isDigit(content.front()) && line == extent.lastLine + 1)))
            throw text.errorAt(*otherText, 0,
                               "expected X and Y, then 0 or 1 for each of north, east, south and west");
        if (!entry)
            continue;
        if (entry->x < 0 || entry->y < 0 || entry->x >= Maze::maxSide || entry->y >= Maze::maxSide)
            throw text.errorAt(line, 0, concat("X and Y must be from 0 to the limit of ", Maze::maxSide - 1));
        extent = {{std::max(extent.size.rows, static_cast<int>(entry->y) + 1),
                   std::max(extent.size.cols, static_cast<int>(entry->x) + 1)},
                  line};
    }
    return extent;
}

Design read(Source& source)
{
    const Text& text = source.text;
    const auto first = findFirst(source);
    if (!first)
        throw ReadError({}, "there is no line of the form \"X Y N E S W\" here");
    const auto [size, last] = measure(source, *first);
    Maze maze = source.newMaze(size, *first);
    maze.clearVisited();

    for (int line = *first; line <= last; ++line) {
        source.progress.tick(text.lineCount() + line, std::int64_t{2} * text.lineCount());
        const auto entry = entryIn(text.line(line));
        if (!entry)
            continue;
        const Cell room{size.rows - 1 - static_cast<int>(entry->y), static_cast<int>(entry->x)};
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

    // The list goes column by column or row by row, so a cut leaves the east or the north side open.
    std::array<int, 4> gaps{};
    forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) {
        gaps[static_cast<std::size_t>(side)] += static_cast<int>(maze.isOpen({room, side}));
    });
    const auto [north, east, south, west] = gaps;
    source.checkBorder(last, south + west, east, size.rows, "east");
    source.checkBorder(last, south + west, north, size.cols, "north");
    source.dropTextAround(*first, last);
    return maze;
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
    .read = read,
    .writeMaze = write,
    .objection = objectionOfMms,
};

} // namespace mazewright::num
