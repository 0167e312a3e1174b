#include "core/notation/door_rows.h"

#include "core/tiling/tilings.h"

#include <ostream>
#include <utility>

namespace mazewright {
namespace {

constexpr std::string_view solidRoomWord = "#";
constexpr std::string_view closedRoomWord = "-";

std::shared_ptr<const Tiling> readGridLine(Field field)
{
    const auto others = tilings().subspan(1);
    const auto kind = std::ranges::find_if(others, [name = field.word()](const TilingKind* other) {
        return equalIgnoringCase(name, other->id);
    });
    if (kind == others.end())
        throw field.unexpected(concat("one of the grids ", idsOf(others)));
    const auto count = [&field, &kind = **kind](std::string_view name) {
        const std::string expected =
            concat("a number of ", name, "s from ", kind.minSide, " to ", kind.maxSide);
        const int value = field.number<int>(expected);
        if (value < kind.minSide || value > kind.maxSide)
            throw field.unexpected(expected);
        return value;
    };
    const Size size{count((*kind)->rowName), (*kind)->hasColumns ? count((*kind)->colName) : 0};
    field.finish();
    return makeTiling(**kind, size);
}

Sides readDoors(const Field& field, std::string_view word, Cell room, const Tiling& tiling)
{
    Sides doors;
    for (std::string_view names = word == closedRoomWord ? "" : word; !names.empty();) {
        const std::optional<Side> side = sideNamed(takeWord(names, "+"), room, tiling);
        if (!side)
            throw field.unexpected(concat(solidRoomWord, ", ", closedRoomWord, " or the open sides of ", room,
                                          ", joined by +: ", sideNames(room, tiling)));
        doors.insert(*side);
    }
    return doors;
}

void readRoom(Field& field, Cell room, Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    const std::string_view word = field.word();
    if (word.empty())
        throw field.unexpected(concat(counted(tiling.lengthOfRow(room.row), "room"), " in this ",
                                      tiling.kind().rowName, ", and it has ", room.col));
    const bool isSolid = word == solidRoomWord;
    // The neighbours that came before have had their say about the walls between.
    const Sides saidOpen =
        tiling.sidesOf(room).where([&](Side side) { return maze.isOpen(tiling.wallAt(room, side)); });
    maze.setSolid(room, isSolid);
    const Sides doors = isSolid ? saidOpen : readDoors(field, word, room, tiling);
    for (const Side side : tiling.sidesOf(room)) {
        const Cell other = tiling.across(room, side);
        if (other < room && maze.isRoom(other) && doors.contains(side) != saidOpen.contains(side))
            throw field.unexpected(concat("side ", tiling.nameOf(room, side), " of ", room, " to be ",
                                          saidOpen.contains(side) ? "open" : "closed", ", as it is from ",
                                          other));
        maze.setOpen(tiling.wallAt(room, side), doors.contains(side));
    }
}

void appendRoomWord(std::string& line, Cell room, const Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    const Sides doors =
        tiling.sidesOf(room).where([&](Side side) { return maze.isOpen(tiling.wallAt(room, side)); });
    if (maze.isSolid(room) || doors.empty()) {
        line.append(" ").append(maze.isSolid(room) ? solidRoomWord : closedRoomWord);
        return;
    }
    for (char before = ' '; const Side side : doors)
        line.append(1, std::exchange(before, '+')).append(tiling.nameOf(room, side));
}

} // namespace

DoorRows readDoorRows(const Text& text, int line, Progress progress)
{
    Maze maze(readGridLine({text, line, trimmed(text.line(line))}));
    maze.setMarkers({});
    const Tiling& tiling = maze.tiling();
    for (int row = 0; row < maze.numRows(); ++row) {
        progress.report(row, maze.numRows());
        const std::string name = concat(tiling.kind().rowName, " ", row);
        line = nextFilledLine(text, line + 1);
        if (line == text.lineCount())
            throw text.errorAt(line - 1, 0, concat(name, " is missing; the file was cut off"));
        Field field(text, line, trimmed(text.line(line)));
        if (!field.is(tiling.kind().rowName) || field.word() != concat(row, ":"))
            throw field.unexpected(concat("\"", name, ":\""));
        for (int col = 0; col < tiling.lengthOfRow(row); ++col)
            readRoom(field, {row, col}, maze);
        field.finish();
    }
    return {std::move(maze), line};
}

void writeDoorRows(const Maze& maze, std::ostream& out, Progress progress)
{
    const TilingKind& kind = maze.tiling().kind();
    out << concat("grid: ", kind.id, " ", maze.numRows(), kind.hasColumns ? concat(" ", maze.numCols()) : "",
                  "\n");
    for (int row = 0; row < maze.numRows(); ++row) {
        progress.report(row, maze.numRows());
        std::string line = concat(kind.rowName, " ", row, ":");
        for (int col = 0; col < maze.tiling().lengthOfRow(row); ++col)
            appendRoomWord(line, {row, col}, maze);
        out << line << '\n';
    }
}

} // namespace mazewright
