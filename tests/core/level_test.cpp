#include "core/edit/drawing.h"
#include "core/edit/transform.h"
#include "core/game/maze_to_game.h"
#include "core/level/links.h"
#include "core/level/wall_art.h"
#include "tests/core/arbitrary.h"

#include <mazewright/node_graph.h>

namespace mazewright::test {

class LevelTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<LevelTest>("level");

    /// Every pair of adjacent tiles that some link of the graph runs through.
    static std::set<Wall> stepsOf(const NodeGraph& graph)
    {
        std::set<Wall> steps;
        for (const Node& node : graph.nodes()) {
            for (const Direction way : allDirections) {
                for (Cell tile = node; node.neighbor(way) != nullptr && tile != *node.neighbor(way);
                     tile = tile.toward(way))
                    steps.emplace(tile, way);
            }
        }
        return steps;
    }

    static bool followsTheArtRule(const Level& level)
    {
        const WallArt art(level);
        int wrong = 0;
        for (const Cell cell : level.bounds()) {
            const Tile tile = level.tile(cell);
            wrong += static_cast<int>(!level.isFloor(cell) && tile != House::doorTile &&
                                      tile != art.spriteAt(cell).value_or('X'));
        }
        return wrong == 0;
    }

private slots:
    static void buildsTheNodeGraph()
    {
        NodeGraph graph(levelFrom("+ . P n X\n| X p X X\nn - + X +\n"));
        QCOMPARE(graph.nodes().size(), 6U);
        QCOMPARE(graph.countLinks(), 5U);
        const Node* power = graph.getNodeFromTiles(2, 0);
        QVERIFY(*power == Node({0, 2}));
        QCOMPARE(power->neighbor(Direction::South), graph.getNodeFromTiles(2, 2));
        QCOMPARE(power->neighbor(Direction::East), graph.getNodeFromTiles(3, 0));
        QCOMPARE(power->neighbor(Direction::North), nullptr);
        QCOMPARE(graph.getNodeFromTiles(1, 0), nullptr);
        QCOMPARE(graph.getNodeFromTiles(0, 3), nullptr);

        QCOMPARE(graph.getNodeFromPixels(32, 0), power);
        QCOMPARE(graph.getNodeFromPixels(33, 0), nullptr);
        graph.setTileSize(10, 20);
        QCOMPARE(graph.getNodeFromPixels(20, 40), graph.getNodeFromTiles(2, 2));
        QVERIFY_THROWS_EXCEPTION(Error, graph.setTileSize(0, 1));
    }

    static void symbolSetsAreData()
    {
        Level level = levelFrom("o = = o + . +\n");
        level.setDialect(Dialect('X', "o", "="));
        const NodeGraph graph(level);
        QCOMPARE(graph.nodes().size(), 2U);
        QCOMPARE(graph.countLinks(), 1U);
    }

    static void theExportedGraphHasTheMazesConnections()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze();
            const int pitch = anyNumber(2, 4);
            const RoomLayout layout = RoomLayout::regular(maze.size(), pitch);
            const NodeGraph graph(levelFrom(toText(maze, formatNamed("pacman"), {.pitch = pitch})));
            const std::set<Wall> steps = stepsOf(graph);
            std::size_t expected = 0;
            for (const Cell room : maze.bounds()) {
                const Cell tile = layout.tileOf(room);
                for (const Direction side : maze.isSolid(room) ? Directions() : Directions(15)) {
                    RC_ASSERT(steps.contains({tile, side}) == maze.isOpen({room, side}));
                    // A passage is counted half from each end; a door runs to the border, or up to the solid
                    // room.
                    const int length = maze.isPassage({room, side})       ? pitch
                                       : maze.contains(room.toward(side)) ? 2 * (pitch - 1)
                                                                          : 2;
                    expected += maze.isOpen({room, side}) ? static_cast<std::size_t>(length) : 0;
                }
            }
            RC_ASSERT(2 * steps.size() == expected);
            for (const Cell room : markedCells(maze.markers()))
                RC_ASSERT(maze.isSolid(room) || graph.getNodeFromTiles(layout.tileOf(room).col,
                                                                       layout.tileOf(room).row) != nullptr);
        }));
    }

    static void aLevelOffTheLatticeGetsARoomForEachTile()
    {
        const Maze maze = mazeFrom(levelFrom("+ . +\n. X .\n+ . +\nX X X\n"));
        QVERIFY(maze.size() == (Size{4, 3}));
        QVERIFY(maze.isSolid({1, 1}));
        QCOMPARE(surveyOf(maze).loops, 1);
    }

    static void nodesFollowPainting()
    {
        QVERIFY(rc::check([] {
            Level level(anySize(7));
            for (int strokes = anyNumber(1, 40); strokes > 0; --strokes)
                paintTile(level, anyCell(level.size()), static_cast<Brush>(anyNumber(0, 3)));
            for (const Cell cell : level.bounds())
                RC_ASSERT(!level.isFloor(cell) || level.isNode(cell) || isStraight(floorSides(level, cell)));
        }));
    }

    static void paintingACorridorAndBackChangesNothing()
    {
        Level level = levelFrom("X X X X X\n+ . . . +\nX X o X X\n");
        paintTile(level, {0, 2}, Brush::Pellet);
        QCOMPARE(textOf(level, "pacman"), "X X + X X\n+ . + . +\nX X o X X\n");
        paintTile(level, {0, 2}, Brush::Wall);
        QCOMPARE(textOf(level, "pacman"), "X X X X X\n+ . . . +\nX X o X X\n");
    }

    static void symbolsThatWouldBreakTheFileAreNotPainted()
    {
        for (const auto& [text, symbol] :
             {std::pair("X X X\n+ . +\nX X X\n", '#'), std::pair("1,1,1\n1,0,1\n1,1,1\n", ',')}) {
            Level level = asLevel(readDesign(text).design);
            paintSymbol(level, {1, 1}, {symbol}, false);
            QCOMPARE(toText(level, nativeFormat(level)), text);
        }
    }

    static void wallPicturesFollowPainting()
    {
        QVERIFY(rc::check([] {
            Level level = generateGameLevel(static_cast<std::uint64_t>(anyNumber(0, 3)));
            for (int strokes = anyNumber(1, 3); strokes > 0; --strokes)
                paintTile(level, anyCell(level.size()), anyBool() ? Brush::Wall : Brush::Pellet);
            RC_ASSERT(followsTheArtRule(level));
        }));
    }

    static void handChosenArtStaysUntilAnEditReachesIt()
    {
        Level level = generateGameLevel(1);
        level.setTile({3, 5}, Tile::picture(3, 2));
        paintTile(level, {32, 5}, Brush::Wall);
        QVERIFY(level.tile({3, 5}) == Tile::picture(3, 2));
    }

    static void wallPicturesTurnWithTheLevel()
    {
        for (const Turn turn :
             {Turn::FlipLeftRight, Turn::FlipTopBottom, Turn::Clockwise, Turn::Anticlockwise}) {
            Level level = generateGameLevel(2);
            paintArea(level, stockHouse.ring(), Brush::Wall);
            QVERIFY(followsTheArtRule(asLevel(turned(level, turn))));
        }
    }

    static void theHouseMovesWithItsCorridor()
    {
        Level level = emptyGameLevel();
        placeHouse(level, {{5, 8}});
        QVERIFY(findHouse(level) == (House{{5, 8}}));
        QVERIFY(level.isNode({4, 4}));
        QVERIFY(level.tile(stockHouse.door) != House::doorTile);
        QVERIFY(followsTheArtRule(level));
    }
};

} // namespace mazewright::test

#include "level_test.moc"
