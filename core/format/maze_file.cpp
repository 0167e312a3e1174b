#include "core/io/fields.h"
#include "core/model/bridges.h"
#include "core/notation/door_rows.h"
#include "core/notation/line_drawing.h"
#include "core/notation/outline_text.h"

#include <cmath>
#include <ostream>
#include <utility>

namespace mazewright::maze_file {
namespace {

/// Version 2 adds the mirror, the grids, the title and the difficulty, and version 3 bridges, halls, the
/// filled answer and the outline. A maze is written in the oldest version that holds it, which most releases
/// read.
constexpr int version = 3;
constexpr std::string_view versionKey = "mazewright";
constexpr std::string_view leftRight = "left-right";
constexpr std::string_view topBottom = "top-bottom";

/// Looks upwards, since it follows the drawing.
std::optional<int> findVersionLine(const Text& text)
{
    for (int line = text.lineCount() - 1; line >= 0; --line) {
        const std::string_view content = trimmed(text.line(line));
        if (equalIgnoringCase(content.substr(0, versionKey.size()), versionKey) &&
            charAt(content, versionKey.size()) == ':')
            return line;
    }
    return std::nullopt;
}

void checkVersion(const Text& text, int line)
{
    Field field(text, line, text.line(line));
    const int found = field.number<int>("a format version");
    if (found > version) {
        throw text.errorAt(line, 0,
                           concat("this file is in .maze format version ", found,
                                  ", and this Mazewright reads up to version ", version,
                                  "; open it with a newer one"));
    }
    if (found < 1)
        throw field.unexpected("a format version from 1");
}

double readShare(Field& field)
{
    const auto share = field.number<double>("a share from 0 to 1");
    if (std::isnan(share) || share < 0 || share > 1)
        throw field.unexpected("a share from 0 to 1");
    return share;
}

Bridge readBridge(Field& field, const Maze& maze)
{
    const Cell room = field.cell(maze);
    const auto isCrossed = [&](Direction side) { return maze.isOpen({room, side}); };
    if (!maze.tiling().isSquare() || !std::ranges::all_of(allDirections, isCrossed))
        throw field.unexpected("a square room that is open on all four sides");
    const std::string_view way = field.word();
    for (const Over over : {Over::NorthSouth, Over::EastWest}) {
        if (equalIgnoringCase(way, toText(over)))
            return {room, over};
    }
    throw field.unexpected("north-south or east-west");
}

void readField(Field& field, Maze& maze, Markers& markers, Origin& origin)
{
    if (field.is("algorithm")) {
        origin.algorithm = field.word();
    } else if (field.is("seed")) {
        origin.seed = field.number<std::uint64_t>("a whole number");
    } else if (field.is("braid")) {
        origin.braid = readShare(field);
    } else if (field.is("bridges")) {
        origin.bridges = readShare(field);
    } else if (field.is("halls")) {
        maze.setHallsWanted(field.number<std::uint16_t>("a number of halls"));
    } else if (field.is("bridge")) {
        markers.bridges.push_back(readBridge(field, maze));
    } else if (field.is("answer")) {
        if (!equalIgnoringCase(field.word(), "filled"))
            throw field.unexpected("filled");
        maze.setFillsAnswer(true);
    } else if (field.is("mirror")) {
        do {
            const std::string_view axis = field.word();
            if (axis != leftRight && axis != topBottom)
                throw field.unexpected(concat(leftRight, " or ", topBottom));
            (axis == leftRight ? origin.mirroredLeftRight : origin.mirroredTopBottom) = true;
        } while (field.hasMore());
    } else if (field.is("difficulty")) {
        origin.difficulty = field.word();
    } else if (field.is("title")) {
        maze.setTitle(field.text());
    } else if (field.is("locks")) {
        while (field.hasMore()) {
            const Cell room = field.cell(maze);
            const Edge wall = maze.tiling().wallAt(room, field.side(room, maze.tiling()));
            maze.setLocked(wall, maze.isInner(wall));
        }
    } else if (!field.readMarker(maze, markers)) {
        throw field.unexpected(
            "algorithm, seed, braid, bridges, halls, mirror, difficulty, title, answer, start, "
            "goal, portal, bridge, locks, outline, filled or end");
    }
    field.finish();
}

/// `line` is the closing one, at which all markers are known.
void checkBridgesRead(const Maze& maze, const Text& text, int line)
{
    for (const Bridge& bridge : maze.markers().bridges) {
        if (const auto reason = whyNoBridgeAt(maze, bridge.room))
            throw text.errorAt(line, 0, concat("there can be no bridge at ", bridge.room, ": ", *reason));
    }
}

/// Reads from line `from` to the closing line. The maze began at `firstLine`.
void readFields(Source& source, Maze& maze, int firstLine, int from)
{
    const Text& text = source.text;
    Markers markers = maze.markers();
    Origin origin;
    OutlineReader outline;
    for (int line = from; line < text.lineCount(); ++line) {
        const std::string_view content = trimmed(text.line(line));
        if (equalIgnoringCase(content, "end")) {
            maze.setMarkers(std::move(markers));
            checkBridgesRead(maze, text, line);
            if (origin.algorithm.empty())
                maze.setBraidShare(origin.braid);
            else
                maze.setOrigin(origin);
            try {
                maze = outline.appliedTo(std::move(maze));
            } catch (const Error& error) {
                throw text.errorAt(line, 0, error.what());
            }
            source.dropTextAround(firstLine, line);
            return;
        }
        if (Field field(text, line, content); !content.empty() && !outline.read(field, maze))
            readField(field, maze, markers, origin);
    }
    throw text.errorAt(text.lineCount() - 1, 0, "the closing line \"end\" is missing; the file was cut off");
}

Design read(Source& source)
{
    const Text& text = source.text;
    const std::optional<int> versionLine = findVersionLine(text);
    if (!versionLine)
        return readBareLineDrawing(source);
    checkVersion(text, *versionLine);

    if (const int next = nextFilledLine(text, *versionLine + 1);
        next < text.lineCount() && Field(text, next, trimmed(text.line(next))).is("grid")) {
        auto [maze, lastLine] = readDoorRows(text, next, source.progress);
        readFields(source, maze, *versionLine, lastLine + 1);
        return std::move(maze);
    }

    auto [maze, firstLine, lastLine] = readLineDrawing(source);
    for (int line = lastLine + 1; line < *versionLine; ++line) {
        if (!trimmed(text.line(line)).empty())
            throw text.errorAt(line, 0, "this line is no part of the picture above it");
    }
    readFields(source, maze, firstLine, *versionLine + 1);
    return std::move(maze);
}

bool isMirrored(const Maze& maze)
{
    return maze.origin() && (maze.origin()->mirroredLeftRight || maze.origin()->mirroredTopBottom);
}

int versionFor(const Maze& maze)
{
    const Origin origin = maze.origin().value_or(Origin{});
    if (hasBridges(maze) || origin.bridges > 0 || maze.hallsWanted() > 0 || maze.fillsAnswer() ||
        maze.tiling().isSmooth())
        return 3;
    const bool needsSecond =
        !maze.tiling().isSquare() || isMirrored(maze) || !maze.title().empty() || !origin.difficulty.empty();
    return needsSecond ? 2 : 1;
}

void writeOrigin(const Maze& maze, std::ostream& out)
{
    const Origin origin = maze.origin().value_or(Origin{});
    if (maze.origin())
        out << concat("algorithm: ", origin.algorithm, "\nseed: ", origin.seed, "\n");
    if (maze.braidShare() > 0)
        out << concat("braid: ", toText(maze.braidShare()), "\n");
    if (origin.bridges > 0)
        out << concat("bridges: ", toText(origin.bridges), "\n");
    if (maze.hallsWanted() > 0)
        out << concat("halls: ", maze.hallsWanted(), "\n");
    if (!origin.difficulty.empty())
        out << concat("difficulty: ", origin.difficulty, "\n");
    if (isMirrored(maze))
        out << concat("mirror:", origin.mirroredLeftRight ? concat(" ", leftRight) : "",
                      origin.mirroredTopBottom ? concat(" ", topBottom) : "", "\n");
}

void writeLocks(const Maze& maze, std::ostream& out)
{
    constexpr std::size_t lineLength = 72;
    std::string line;
    const Tiling& tiling = maze.tiling();
    forEachWallWithin(tiling, maze.bounds(), [&](Edge wall) {
        if (!maze.isLocked(wall))
            return;
        line += concat(line.empty() ? "locks: " : "; ", fieldText(wall.first()), " ",
                       tiling.nameOf(wall.first(), tiling.sideBetween(wall.first(), wall.second()).value()));
        if (line.size() > lineLength)
            out << std::exchange(line, {}) << '\n';
    });
    if (!line.empty())
        out << line << '\n';
}

/// `unseen` are the markers that the rooms' own text does not show.
void writeFields(const Maze& maze, const Markers& unseen, std::ostream& out)
{
    if (!maze.title().empty())
        out << concat("title: \"", maze.title(), "\"\n");
    if (maze.fillsAnswer())
        out << "answer: filled\n";
    writeOrigin(maze, out);
    for (const std::string& line : markerFields(unseen))
        out << line << '\n';
    for (const Bridge& bridge : maze.markers().bridges)
        out << concat("bridge: ", fieldText(bridge.room), " ", toText(bridge.over), "\n");
    writeLocks(maze, out);
}

/// All but the closing line.
void writePlain(const Maze& maze, int writtenVersion, std::span<const Cell> way, std::ostream& out,
                Progress progress)
{
    if (!maze.tiling().isSquare()) {
        out << concat(versionKey, ": ", writtenVersion, "\n");
        writeDoorRows(maze, out, progress);
        writeFields(maze, maze.markers(), out);
        return;
    }
    writeLineDrawing(maze, '+', out, progress, way);
    out << concat("\n", versionKey, ": ", writtenVersion, "\n");

    Markers unseen = maze.markers();
    std::erase_if(unseen.goals, [&](Cell goal) { return !maze.isSolid(goal) && goal != unseen.start; });
    if (unseen.start && !maze.isSolid(*unseen.start))
        unseen.start.reset();
    writeFields(maze, unseen, out);
}

void write(const Maze& maze, std::span<const Cell> way, std::ostream& out, Progress progress)
{
    if (maze.tiling().isSmooth())
        writePlain(plainMazeOf(maze), versionFor(maze), way, out, progress);
    else
        writePlain(maze, versionFor(maze), way, out, progress);
    for (const std::string& line : outlineFields(maze))
        out << line << '\n';
    out << "end\n";
}

} // namespace

const Format entry{
    .id = "maze",
    .title = "Mazewright maze",
    .extension = "maze",
    .holds = {.start = true,
              .goals = true,
              .solidRooms = true,
              .portals = true,
              .locks = true,
              .title = true,
              .seed = true,
              .otherGrids = true,
              .bridges = true},
    .recognises = [](Source& source) { return findVersionLine(source.text).has_value(); },
    .read = read,
    .writeMaze = [](const Maze& maze, std::ostream& out,
                    Progress progress) { write(maze, {}, out, progress); },
    .writeSolved = write,
};

} // namespace mazewright::maze_file
