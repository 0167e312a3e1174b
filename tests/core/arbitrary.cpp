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
    return std::get<Level>(readDesign(text, {&formatNamed("pacman")}).design);
}

Maze mazeOf(const std::string& text)
{
    return std::get<Maze>(readDesign(text).design);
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
