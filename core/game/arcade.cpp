#include "core/game/arcade.h"

#include "core/edit/drawing.h"
#include "core/game/game_model.h"
#include "core/game/ghost_traps.h"
#include "core/game/layout_figures.h"
#include "core/game/maze_to_game.h"
#include "core/game/play_trials.h"

// With every corridor open, the walls are small blocks, one round each corner of the rooms. Closing a
// corridor joins the two blocks beside it into a piece.

namespace mazewright {
namespace {

/// Whether the block at the top left of a room has a corridor all round it.
bool isLoneBlock(const Maze& maze, Cell room)
{
    const Cell diagonal = room - Cell{1, 1};
    return maze.contains(room) && maze.contains(diagonal) && maze.isPassage({room, Direction::North}) &&
           maze.isPassage({room, Direction::West}) && maze.isPassage({diagonal, Direction::East}) &&
           maze.isPassage({diagonal, Direction::South});
}

int loneBlocksBeside(const Maze& maze, Wall wall)
{
    const Cell room = wall.second();
    return static_cast<int>(isLoneBlock(maze, room)) +
           static_cast<int>(
               isLoneBlock(maze, room.toward(wall.isHorizontal() ? Direction::East : Direction::South)));
}

LayoutFigures figuresOfSketch(const GameSketch& sketch)
{
    Level level = layOut(sketch.maze, sketch.layout, Dialect('X', "."));
    level.setTile(stockHouse.door, House::doorTile);
    return figuresOf(level);
}

void joinBlocks(GameSketch& sketch, Random& random)
{
    Maze& maze = sketch.maze;
    std::vector<Wall> walls;
    forEachWallWithin(maze.bounds(), [&](Wall wall) {
        if (maze.isInner(wall) && !maze.isLocked(wall)) {
            maze.setOpen(wall, true);
            if (2 * wall.first().col < maze.numCols())
                walls.push_back(wall);
        }
    });
    random.shuffle(walls);

    // Lone blocks go first. After them, pieces grow until there are about as few loops as the arcade has.
    constexpr Mirror bothSides{.leftRight = true};
    const int fewestLoops = arcadeBounds.loops + random.between(0, 3);
    for (const bool onlyLoneBlocks : {true, false}) {
        for (const Wall wall : walls) {
            if (!maze.isOpen(wall) || (onlyLoneBlocks && loneBlocksBeside(maze, wall) == 0))
                continue;
            drawWall(maze, wall, false, bothSides);
            if (const LayoutFigures figures = figuresOfSketch(sketch);
                !isWithinArcadeBounds(figures) || (!onlyLoneBlocks && figures.loops < fewestLoops))
                drawWall(maze, wall, true, bothSides);
        }
    }
}

/// Ghosts that never find a player who stands still are no threat, and those that do so at once are unfair.
bool areGhostsFair(const Level& level)
{
    constexpr double soonest = 4;
    constexpr double latest = 40;
    const auto seconds =
        secondsUntilIdlerIsCaught(level, GameModel::of(level).value(), playerStartOf(level).value());
    return seconds && *seconds > soonest && *seconds < latest;
}

} // namespace

Level generateArcadeLevel(std::uint64_t seed)
{
    Random random(seed);
    for (;;) {
        GameSketch sketch = randomSketch(random);
        joinBlocks(sketch, random);
        const auto isSquare = [&sketch](Cell room) {
            const auto [rows, cols] =
                Rect::spanning(sketch.layout.tileOf(room - Cell{1, 1}), sketch.layout.tileOf(room)).size();
            return rows == cols;
        };
        if (std::ranges::any_of(sketch.maze.bounds(),
                                [&](Cell room) { return isLoneBlock(sketch.maze, room) && isSquare(room); }))
            continue;
        Level level = levelFromSketch(sketch);
        barGhostTraps(level);
        if (isWithinArcadeBounds(figuresOf(level)) && findGhostTraps(level).empty() && areGhostsFair(level))
            return level;
    }
}

} // namespace mazewright
