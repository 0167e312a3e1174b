#include "tests/core/arbitrary.h"

#include "core/edit/drawing.h"
#include "core/model/random.h"

namespace mazewright::test {

int anyNumber(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool anyBool()
{
    return anyNumber(0, 1) == 1;
}

std::uint64_t anySeed()
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

Size anySize(int maxSide)
{
    return {anyNumber(1, maxSide), anyNumber(1, maxSide)};
}

Cell anyCell(Size size)
{
    return {anyNumber(0, size.rows - 1), anyNumber(0, size.cols - 1)};
}

Rect anyRect(Size size)
{
    const Cell corner = anyCell(size);
    return Rect::spanning(corner, anyCell(size));
}

Wall anyWall(Size size)
{
    return {anyCell(size), static_cast<Direction>(anyNumber(0, 3))};
}

Mirror anyMirror()
{
    return {anyBool(), anyBool()};
}

Maze anyPlainMaze()
{
    const Size size = anySize();
    Maze maze(size.rows, size.cols);
    generate(maze, {.seed = anySeed(), .braid = anyNumber(0, 2) / 2.0});
    return maze;
}

Maze anyMaze()
{
    Maze maze = anyPlainMaze();
    const Size size = maze.size();
    Random random(anySeed());
    for (const Cell room : maze.bounds()) {
        if (random.below(8) == 0)
            maze.setSolid(room, true);
    }
    for (const Cell room : maze.bounds()) {
        const Wall wall(room, random.pick(allDirections));
        if (random.below(4) == 0)
            drawWall(maze, wall, random.coin());
        if (random.below(4) == 0)
            lockWall(maze, wall, true);
    }
    Markers markers{.start = anyBool() ? std::optional(anyCell(size)) : std::nullopt};
    for (int goals = anyNumber(0, 3); goals > 0; --goals)
        markers.goals.push_back(anyCell(size));
    for (int portals = anyNumber(0, 2); portals > 0; --portals)
        markers.portals.push_back({anyCell(size), anyCell(size)});
    maze.setMarkers(markers);
    return maze;
}

Design anyBlankOn(const TilingKind& kind)
{
    return blankMaze(kind, {anyNumber(kind.minSide, kind.hasColumns ? 9 : 7), anyNumber(1, 9)});
}

Cell anyRoom(const Tiling& tiling)
{
    const int row = anyNumber(0, tiling.size().rows - 1);
    return {row, anyNumber(0, tiling.lengthOfRow(row) - 1)};
}

Edge anyWall(const Tiling& tiling)
{
    const Cell room = anyRoom(tiling);
    return tiling.wallAt(
        room, Side(static_cast<unsigned>(anyNumber(0, static_cast<int>(tiling.sidesOf(room).size()) - 1))));
}

Design anyMazeOn(const TilingKind& kind)
{
    if (&kind == &square_tiling::entry)
        return anyMaze();
    Design design = anyBlankOn(kind);
    Maze& maze = asMaze(design);
    const Tiling& tiling = maze.tiling();
    Random random(anySeed());
    const bool hasSolids = anyBool();
    const bool hasLocks = anyBool();
    for (const Cell room : tiling.roomsIn(tiling.extent())) {
        maze.setSolid(room, hasSolids && random.below(6) == 0);
        for (const Side side : tiling.sidesOf(room)) {
            drawWall(maze, tiling.wallAt(room, side), random.coin());
            if (hasLocks && random.below(12) == 0)
                lockWall(maze, tiling.wallAt(room, side), true);
        }
    }
    Markers markers{.goals = {anyRoom(tiling)}};
    if (anyBool())
        markers.start = anyRoom(tiling);
    for (int portals = anyNumber(0, 2); portals > 0; --portals)
        markers.portals.push_back({anyRoom(tiling), anyRoom(tiling)});
    maze.setMarkers(markers);
    return design;
}

bool holdsOnEveryGrid(const std::function<void(const TilingKind&)>& property)
{
    return std::ranges::all_of(tilings(), [&](const TilingKind* kind) {
        return rc::check(std::string(kind->id), [&] { property(*kind); });
    });
}

Level anyLevel()
{
    Level level(anySize());
    Random random(anySeed());
    for (const Cell cell : level.bounds())
        level.setTile(cell, random.pick(std::string_view("XXX++n....-|pP")));
    return level;
}

Level levelFrom(const std::string& text)
{
    return asLevel(readDesign(text, {&formatNamed("pacman")}).design);
}

Maze mazeOf(const std::string& text)
{
    return asMaze(readDesign(text).design);
}

std::string textOf(const Design& design, std::string_view format)
{
    return toText(design, formatNamed(format));
}

std::string refusalOf(const std::string& text, const ReadOptions& options)
{
    try {
        readDesign(text, options);
        return "read";
    } catch (const ReadError& error) {
        return concat(error.position().line, ":", error.position().column, ": ", error.what());
    }
}

} // namespace mazewright::test
