#include "core/game/maze_to_game.h"

#include "core/edit/drawing.h"
#include "core/edit/repair.h"
#include "core/game/ghost_traps.h"
#include "core/generate/generator.h"
#include "core/level/links.h"
#include "core/level/wall_art.h"
#include "core/model/bridges.h"
#include "core/solve/survey.h"

namespace mazewright {
namespace {

constexpr Size templateSize{10, 8};
constexpr Mirror leftRight{.leftRight = true};

RoomLayout layoutFor(Size rooms)
{
    if (!fitsGame(rooms)) {
        throw Error(
            concat("a maze of ", rooms,
                   " rooms does not fit the game, whose window has 36 x 28 tiles, with walls "
                   "two tiles thick and the ghost house in the middle. What fits is 6 to 10 rows by 6 or 8 "
                   "columns: resize the maze to 10 x 8, or start from File > New > More Levels > Game Level "
                   "from a Maze"));
    }
    // The house, its corridor and the rim come first; further rooms fill the gaps.
    RoomLayout layout{{4, 14, 17, 20, 26, 32, 8, 23, 11, 29}, {1, 9, 12, 15, 18, 26, 6, 21}, gameWindow};
    layout.rows.resize(static_cast<std::size_t>(rooms.rows));
    layout.cols.resize(static_cast<std::size_t>(rooms.cols));
    std::ranges::sort(layout.rows);
    std::ranges::sort(layout.cols);
    return layout;
}

Rect houseRooms(const RoomLayout& layout)
{
    const auto row = std::ranges::find(layout.rows, 17) - layout.rows.begin();
    return Rect::at({static_cast<int>(row), static_cast<int>(layout.cols.size() / 2) - 1}, {1, 2});
}

void buildHouse(Maze& maze, Rect rooms)
{
    for (const Cell room : rooms.grown(1))
        maze.setSolid(room, rooms.contains(room));
    forEachWallWithin(rooms.grown(1), [&maze](Wall wall) {
        maze.setOpen(wall, maze.isInner(wall));
        maze.setLocked(wall, maze.isInner(wall));
    });
}

/// Keeps the openings that make a tunnel from side to side, and closes any other.
void keepOnlyTunnels(Maze& maze)
{
    const int last = maze.numCols() - 1;
    for (const Cell room : maze.bounds()) {
        const bool isTunnelRow =
            maze.isOpen({{room.row, 0}, Direction::West}) && maze.isOpen({{room.row, last}, Direction::East});
        for (const Direction side : allDirections) {
            const bool isMouth =
                (side == Direction::West && room.col == 0) || (side == Direction::East && room.col == last);
            if (maze.isSolid(room.toward(side)) && !(isMouth && isTunnelRow))
                maze.setOpen({room, side}, false);
        }
    }
}

void wallUpSealedRooms(Maze& maze)
{
    for (const Cell room : maze.bounds()) {
        if (std::ranges::none_of(allDirections, [&](Direction side) { return maze.isOpen({room, side}); }))
            maze.setSolid(room, true);
    }
}

void arrangePellets(Level& level, const RoomLayout& layout)
{
    for (const Cell cell : level.bounds()) {
        const bool isInTunnel = cell.col == 0 || cell.col == level.numCols() - 1;
        if (level.isFloor(cell) && (isInTunnel || stockHouse.ring().grown(1).contains(cell)))
            paintTile(level, cell, Brush::Empty);
    }
    const Design corridors = level;
    for (const int row : {layout.rows[1], layout.rows[layout.rows.size() - 2]}) {
        const auto left = nearestWalkable(corridors, {row, layout.cols.front()});
        if (!left)
            continue;
        const auto right = nearestWalkable(corridors, leftRight.reflected(*left, level.size()));
        for (const Cell cell : {*left, right.value_or(*left)})
            paintTile(level, cell, Brush::PowerPellet);
    }
}

Level levelOn(Maze maze, const RoomLayout& layout)
{
    maze.setMarkers({.start = maze.markers().start,
                     .portals = maze.markers().portals,
                     .bridges = maze.markers().bridges});
    // The house may stand where passages were, so mend what was connected before it came.
    const bool wasConnected = survey(Network(maze)).regions == 1;
    buildHouse(maze, houseRooms(layout));
    dropBrokenBridges(maze, maze.bounds());
    if (wasConnected)
        connectRegions(maze);
    keepOnlyTunnels(maze);
    wallUpSealedRooms(maze);

    Level level = layOut(maze, layout, Dialect::pacman());
    Markers markers = level.markers();
    if (markers.start && !level.isFloor(*markers.start))
        markers.start.reset();
    for (const Portal& tunnel : facingTunnels(level))
        markers.portals.push_back(tunnel);
    level.setMarkers(std::move(markers));

    arrangePellets(level, layout);
    level.setTile(stockHouse.door, House::doorTile);
    level.setTile(stockHouse.door.toward(Direction::East), House::doorTile);
    drawMissingSprites(level);
    return level;
}

Maze templateWithTunnels(std::initializer_list<int> rows)
{
    Maze maze(templateSize.rows, templateSize.cols);
    buildHouse(maze, houseRooms(layoutFor(templateSize)));
    for (const int row : rows)
        drawWall(maze, Wall({row, 0}, Direction::West), true, leftRight);
    const Cell start{7, 4};
    maze.setOpen({start, Direction::West}, true);
    maze.setLocked({start, Direction::West}, true);
    maze.setMarkers({.start = start});
    return maze;
}

} // namespace

GameSketch randomSketch(Random& random)
{
    RoomLayout layout = layoutFor(templateSize);
    layout.rows[1] = random.between(7, 8);
    layout.rows[2] = random.between(layout.rows[1] + 3, 11);
    layout.cols[1] = random.between(4, 6);
    layout.cols[6] = gameWindow.cols - 1 - layout.cols[1];

    Maze maze = random.below(3) == 0 ? templateWithTunnels({random.between(2, 3), random.between(5, 7)})
                                     : templateWithTunnels({random.between(3, 5)});
    return {std::move(maze), std::move(layout)};
}

Level levelFromSketch(const GameSketch& sketch)
{
    return levelOn(sketch.maze, sketch.layout);
}

Maze gameTemplate()
{
    return templateWithTunnels({4});
}

Level emptyGameLevel()
{
    Level level(gameWindow);
    placeHouse(level, stockHouse);
    drawMissingSprites(level);
    return level;
}

bool fitsGame(Size rooms)
{
    return rooms.rows >= 6 && rooms.rows <= templateSize.rows &&
           (rooms.cols == 6 || rooms.cols == templateSize.cols);
}

bool isGameMaze(DesignView design)
{
    if (!hasSquareRooms(design) || boardOf(design).size() != templateSize)
        return false;
    const Maze& maze = asMaze(design);
    const Rect house = houseRooms(layoutFor(templateSize));
    return maze.isSolid(house.topLeft()) && maze.isSolid(house.bottomRight());
}

Level gameLevelFrom(const Maze& maze)
{
    Level level = levelOn(maze, layoutFor(maze.size()));
    barGhostTraps(level);
    return level;
}

Level generateGameLevel(std::uint64_t seed)
{
    // About half of all such levels trap a ghost, so a few tries find one that needs no forbidden turns.
    Random random(seed);
    for (;;) {
        GameSketch sketch = randomSketch(random);
        generate(sketch.maze, {.seed = random.next(), .braid = 1, .mirror = leftRight});
        Level level = levelFromSketch(sketch);
        // The few traps that need a fright get a forbidden turn, since seeds must keep their corridors.
        if (survey(Network(level)).deadEnds == 0 &&
            std::ranges::all_of(findGhostTraps(level), &GhostTrap::needsFright)) {
            barGhostTraps(level);
            return level;
        }
    }
}

} // namespace mazewright
