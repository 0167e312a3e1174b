#include "core/model/words.h"
#include "core/notation/line_drawing.h"
#include "core/solve/solver.h"

#include <ostream>
#include <utility>

// A hexadecimal digit for each room: the sum of its walls, with north 1, east 2, south 4 and west 8. After a
// blank line come the entry and the exit as "x,y", and the way between them in the letters N, E, S and W.

namespace mazewright::hex_walls {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";
constexpr std::string_view compass = "NESW";

Directions wallsIn(char digit)
{
    return Directions(static_cast<unsigned>(isDigit(digit) ? digit - '0' : upperCase(digit) - 'A' + 10));
}

bool isHex(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) {
        return isDigit(c) || (upperCase(c) >= 'A' && upperCase(c) <= 'F');
    });
}

/// The first lines of hexadecimal digits, up to `most` of them.
std::vector<int> findRows(const Source& source, std::size_t most)
{
    std::vector<int> lines;
    const auto isRow = [&source](int line) { return isHex(trimmed(source.text.line(line))); };
    for (int line = source.findLine(isRow).value_or(-1); isRow(line) && lines.size() < most;
         line = nextFilledLine(source.text, line + 1))
        lines.push_back(line);
    return lines;
}

std::optional<Cell> placeIn(std::string_view line)
{
    const bool hasComma = line.find(',') != std::string_view::npos;
    const auto x = parseNumber<int>(takeWord(line, " \t,"));
    const auto y = parseNumber<int>(takeWord(line, " \t,"));
    return hasComma && x && y && trimmed(line).empty() ? std::optional(Cell{*y, *x}) : std::nullopt;
}

/// Tiles may be hexadecimal digits too, but their sides are not walls, and they do not agree about those
/// between them.
bool recognises(Source& source)
{
    const std::vector<int> lines = findRows(source, Maze::maxSide);
    std::ptrdiff_t sideWalls = 0;
    int disagreements = 0;
    std::string_view above;
    for (const int line : lines) {
        const std::string_view row = trimmed(source.text.line(line));
        sideWalls += static_cast<int>(wallsIn(row.front()).contains(Direction::West)) +
                     static_cast<int>(wallsIn(row.back()).contains(Direction::East));
        const auto differs = [](char before, char after, Direction side) {
            return wallsIn(before).contains(side) != wallsIn(after).contains(opposite(side));
        };
        constexpr std::size_t sampledRooms = 16;
        for (std::size_t col = 0; col < std::min(row.size(), sampledRooms); ++col)
            disagreements +=
                static_cast<int>((col > 0 && differs(row[col - 1], row[col], Direction::East)) ||
                                 (col < above.size() && differs(above[col], row[col], Direction::South)));
        above = row;
    }
    // One wrong digit, which deserves an error of this format's, disagrees in up to three rooms.
    const bool hasEnds =
        !lines.empty() && placeIn(source.text.line(nextFilledLine(source.text, lines.back() + 1)));
    const bool isWalledIn = lines.size() > 1 && 2 * sideWalls > 3 * std::ssize(lines);
    return (hasEnds && disagreements == 0) ||
           (isWalledIn && disagreements <= 3 && disagreements < std::ssize(lines));
}

void readRow(const Text& text, int line, int row, Maze& maze)
{
    const std::string_view digits = trimmed(text.line(line));
    const std::size_t indent = indentOf(text.line(line));
    if (std::ssize(digits) != maze.numCols())
        throw text.errorAt(line, indent + digits.size(),
                           concat("this row has ", counted(std::ssize(digits), "room"),
                                  ", but the first has ", maze.numCols()));
    for (const Cell room : Rect::at({row, 0}, {1, maze.numCols()})) {
        const auto col = static_cast<std::size_t>(room.col);
        for (const Direction side : allDirections) {
            const bool open = !wallsIn(digits[col]).contains(side);
            if (room.toward(side) < room && maze.contains(room.toward(side)) &&
                maze.isOpen({room, side}) != open)
                throw text.errorAt(
                    line, indent + col,
                    concat("this room and the one to its ", side, " disagree about the wall between them"));
            maze.setOpen({room, side}, open);
        }
    }
}

/// Reads what follows the rows, which end at `last`. Returns the last line of it.
int readEnds(Source& source, int last, Maze& maze)
{
    const Text& text = source.text;
    std::vector<Cell> ends;
    while (const auto place =
               ends.size() < 2 ? placeIn(text.line(nextFilledLine(text, last + 1))) : std::nullopt) {
        last = nextFilledLine(text, last + 1);
        if (!maze.contains(*place))
            throw text.errorAt(
                last, 0,
                concat("x must be from 0 to ", maze.numCols() - 1, ", and y from 0 to ", maze.numRows() - 1));
        ends.push_back(*place);
    }
    if (ends.size() < 2) {
        source.notes.emplace_back("there is no entry and exit under the rooms; check that the file is whole");
        maze.setMarkers({.start = ends.empty() ? std::nullopt : std::optional(ends.front())});
        return last;
    }
    maze.setMarkers({.start = ends[0], .goals = {ends[1]}});

    const std::string_view way = trimmed(text.line(nextFilledLine(text, last + 1)));
    const bool isWay = !way.empty() && way.find_first_not_of(compass) == std::string_view::npos;
    Cell room = ends[0];
    if (isWay) {
        for (const char letter : way)
            room = room.toward(allDirections[compass.find(letter)]);
    }
    if (room != ends[1])
        source.notes.emplace_back("no way is given that leads to the exit; check that the file is whole");
    return isWay ? nextFilledLine(text, last + 1) : last;
}

Design read(Source& source)
{
    const Text& text = source.text;
    const std::vector<int> lines = findRows(source, Maze::maxSide + 1);
    if (lines.empty())
        throw ReadError({}, "there is no line of hexadecimal digits here");
    Maze maze = source.newMaze(
        {static_cast<int>(lines.size()), static_cast<int>(trimmed(text.line(lines.front())).size())},
        lines.front());
    for (int row = 0; row < maze.numRows(); ++row) {
        source.progress.report(row, maze.numRows());
        readRow(text, lines[static_cast<std::size_t>(row)], row, maze);
    }
    const int last = readEnds(source, lines.back(), maze);
    if (last == lines.back())
        checkBottomBorder(source, maze, last);
    source.dropTextAround(lines.front(), last);
    return maze;
}

/// The format has one entry and one exit, whatever the maze has.
Route endsOf(const Maze& maze)
{
    const Markers& markers = maze.markers();
    Route route =
        markers.start && !markers.goals.empty() ? Route{markers.start, markers.goals} : routeOf(maze);
    route.start = route.start.value_or(Cell{});
    if (route.goals.size() > 1)
        std::erase(route.goals, route.start);
    route.goals.resize(1);
    return route;
}

void write(const Maze& maze, std::ostream& out, Progress progress)
{
    std::string line;
    for (const Cell room : maze.bounds()) {
        unsigned walls = 0;
        for (const Direction side : allDirections)
            walls |= maze.isOpen({room, side}) ? 0 : Directions::bit(side);
        line += hexDigits[walls];
        if (room.col + 1 == maze.numCols()) {
            progress.report(room.row, maze.numRows());
            out << std::exchange(line, {}) << '\n';
        }
    }

    const Route ends = endsOf(maze);
    for (const Cell end : {ends.start.value_or(Cell{}), ends.goals.front()})
        line += concat("\n", end.col, ",", end.row);
    out << std::exchange(line, {}) << '\n';
    Maze withoutPortals = maze;
    withoutPortals.setMarkers({});
    const std::vector<Cell> way = solve(Network(withoutPortals), ends, *solvers().front(), progress).path;
    for (std::size_t next = 1; next < way.size(); ++next)
        line += compass[static_cast<std::size_t>(directionBetween(way[next - 1], way[next]).value())];
    // A longer line could not be read again.
    out << (way.size() <= Text::maxLineBytes ? line : "") << '\n';
}

std::optional<std::string> objection(const Design& design, const std::filesystem::path& /*path*/)
{
    const Maze& maze = asMaze(design);
    const Route ends = endsOf(maze);
    if (ends.start == maze.markers().start && ends.goals == maze.markers().goals)
        return std::nullopt;
    return concat("this format needs a start and one goal, so the start is given as ",
                  ends.start.value_or(Cell{}), " and the goal as ", ends.goals.front());
}

} // namespace

const Format entry{
    .id = "hex-walls",
    .title = "A hex digit a room",
    .extension = "txt",
    .holds = {.start = true, .goals = true, .oneGoalOnly = true},
    .recognises = recognises,
    .read = read,
    .writeMaze = write,
    .writeSolved = [](const Maze& maze, std::span<const Cell>, std::ostream& out,
                      Progress progress) { write(maze, out, progress); },
    .objection = objection,
};

} // namespace mazewright::hex_walls
