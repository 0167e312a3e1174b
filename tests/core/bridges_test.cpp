#include "core/convert/conversion.h"
#include "core/edit/drawing.h"
#include "core/edit/floating.h"
#include "core/edit/patch.h"
#include "core/edit/repair.h"
#include "core/generate/shortfalls.h"
#include "core/io/caveats.h"
#include "core/model/bridges.h"
#include "core/run/player.h"
#include "core/solve/solver.h"
#include "core/solve/walker.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class BridgesTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<BridgesTest>("bridges");

    static GenerateOptions anyWeaving()
    {
        std::vector<const Generator*> able;
        std::ranges::copy_if(generators(), std::back_inserter(able),
                             [](const Generator* generator) { return generator->shapes == Shapes::Any; });
        return {
            .generator = *rc::gen::elementOf(able), .seed = anySeed(), .bridges = anyNumber(5, 25) / 100.0};
    }

    static Maze anyWoven()
    {
        Maze maze(anyNumber(4, 11), anyNumber(4, 11));
        generate(maze, anyWeaving());
        RC_ASSERT(hasBridges(maze));
        return maze;
    }

    static bool goesStraightAtBridges(const Maze& maze, const std::vector<Cell>& way)
    {
        for (std::size_t at = 1; at + 1 < way.size(); ++at) {
            if (isBridge(maze, way[at]) && way[at] - way[at - 1] != way[at + 1] - way[at])
                return false;
        }
        return true;
    }

    /// A bridge in the middle of nine rooms, whose other walls all stand.
    static Maze crossing()
    {
        Maze maze(3, 3);
        cycleBridge(maze, {1, 1});
        return maze;
    }

private slots:
    static void everyGeneratorWeavesAPerfectMaze()
    {
        QVERIFY(rc::check([] {
            Maze maze(anyNumber(4, 14), anyNumber(4, 14));
            GenerateOptions options = anyWeaving();
            options.difficulty =
                anyBool() ? std::optional(*rc::gen::elementOf(allDifficulties)) : std::nullopt;
            generate(maze, options);
            RC_ASSERT(surveyOf(maze).isPerfect());
            Maze again = maze;
            dropBrokenBridges(again, again.bounds());
            RC_ASSERT(again == maze);
            generate(again, options);
            RC_ASSERT(again == maze);
        }));
    }

    static void theShareIsMetOrTheShortfallTold()
    {
        Maze maze(30, 30);
        generate(maze, {.seed = 1, .bridges = 0.2});
        QCOMPARE(maze.markers().bridges.size(), 180U);
        QVERIFY(shortfallsOf(maze, {.bridges = 0.2}).empty());
        Maze narrow(2, 30);
        generate(narrow, {.seed = 1, .bridges = 0.2});
        QCOMPARE(shortfallsOf(narrow, {.bridges = 0.2}).at(0),
                 "it has room for only 0 bridges of the 12 that were asked for");
    }

    static void whatCannotBeWovenIsRefusedUnchanged()
    {
        Maze maze(8, 8);
        generate(maze, {.seed = 1, .bridges = 0.1});
        const Maze before = maze;
        QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.generator = &eller::entry, .bridges = 0.1}));
        QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.mirror = {.leftRight = true}, .bridges = 0.1}));
        QVERIFY(maze == before);
        Maze hexagons = blankMaze(hex_tiling::entry, {8, 8});
        QVERIFY_THROWS_EXCEPTION(Error, generate(hexagons, {.bridges = 0.1}));
        Maze huge(1001, 1000);
        QVERIFY_THROWS_EXCEPTION(Error, generate(huge, {.bridges = 0.1}));
    }

    static void onlyLockedBridgesOutlastGenerating()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyWoven();
            const Bridge kept = *rc::gen::elementOf(maze.markers().bridges);
            Maze unlocked = maze;
            lockWall(maze, Wall(kept.room, *rc::gen::elementOf(allDirections)), true);
            GenerateOptions options = anyWeaving();
            options.bridges = 0;
            generate(maze, options);
            RC_ASSERT(maze.markers().bridges == std::vector{kept});
            RC_ASSERT(surveyOf(maze).isPerfect());

            Maze plain(maze.numRows(), maze.numCols());
            generate(plain, options);
            generate(unlocked, options);
            RC_ASSERT(unlocked == plain);
        }));
    }

    static void generatingASelectionKeepsItPerfect()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyWoven();
            GenerateOptions options = anyWeaving();
            options.area = anyRect(maze.size());
            generate(maze, options);
            RC_ASSERT(surveyOf(maze).isPerfect());
        }));
    }

    static void everySolverAndTheWalkerGoStraightOn()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyWoven();
            const std::vector<Cell> way = shortestWay(maze);
            RC_ASSERT(goesStraightAtBridges(maze, way));
            for (const Solver* solver : solvers())
                RC_ASSERT(solve(Network(maze), routeOf(maze), *solver).path == way);
            Walker walker(maze, routeOf(maze));
            for (std::size_t next = 1; next < way.size(); ++next) {
                RC_ASSERT(!isBridge(maze, walker.position()) || walker.openSides().size() == 2U);
                RC_ASSERT(walker.move(directionBetween(way[next - 1], way[next]).value()));
            }
            RC_ASSERT(walker.hasWon());
        }));
    }

    static void theWayOverIsNoDecoyOfTheWayUnder()
    {
        Maze maze = crossing();
        maze.connectRooms({0, 1}, {0, 0});
        maze.setMarkers({.start = Cell{1, 0}, .goals = {{1, 2}}, .bridges = maze.markers().bridges});
        const Network network(maze);
        const std::vector<Cell> way = shortestWay(maze);
        QCOMPARE(way.size(), 3U);
        QVERIFY(network.verticesAlong(way)[1] != network.vertexAt({1, 1}));
        QCOMPARE(decoysAlong(network, way).count, 0);
    }

    static void aBridgeCountsAsOneRoom()
    {
        const Survey shape = survey(Network(crossing()), Cell{0, 0});
        QCOMPARE(shape.unreachable, 8);
        QCOMPARE(shape.regions, 6);
    }

    static void runsPlayBothWays()
    {
        QVERIFY(rc::check([] {
            const CarvedRun run = CarvedRun::record(Maze(anyNumber(4, 9), anyNumber(4, 9)), anyWeaving());
            const auto solving = std::make_shared<const Recording>(
                recordSolving(Network(run.result), routeOf(run.result), **rc::gen::elementOf(solvers())));
            for (const auto& recording : {run.recording, solving}) {
                Player player(recording);
                const RunState first = player.state();
                while (!player.atEnd())
                    player.advance();
                if (const auto& carved = player.state().carved) {
                    RC_ASSERT(carved->markers() == run.result.markers());
                    RC_ASSERT(textOf(*carved, "underscore") == textOf(run.result, "underscore"));
                }
                while (!player.atStart())
                    player.retreat();
                RC_ASSERT(player.state().marks == first.marks);
                RC_ASSERT(player.state().workingSet == first.workingSet);
            }
        }));
    }

    static void turningKeepsEveryWayOverAndUnder()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyWoven();
            const Turn turn = *rc::gen::element(Turn::FlipLeftRight, Turn::FlipTopBottom, Turn::Clockwise,
                                                Turn::Anticlockwise);
            const Maze image = asMaze(turned(maze, turn));
            const auto passagesUnder = [](const Maze& woven) {
                const Network network(woven);
                return std::ranges::count_if(network.verticesAlong(shortestWay(woven)), [&](Vertex vertex) {
                    return vertex >= network.lattice().count();
                });
            };
            RC_ASSERT(surveyOf(image).isPerfect());
            RC_ASSERT(passagesUnder(image) == passagesUnder(maze));
        }));
    }

    static void anyEditLeavesWholeBridgesAndIsUndone()
    {
        QVERIFY(rc::check([] {
            const Design before = anyWoven();
            const Size size = boardOf(before).size();
            Design design = before;
            Patch patch = Patch::record(design, [size](Design& edited) {
                Floating moved(anyRect(size), size);
                moved.moveTo(anyCell(size));
                const Cell room = anyCell(size);
                switch (anyNumber(0, 5)) {
                case 0:
                    return drawWall(asMaze(edited), anyWall(size), false);
                case 1:
                    return paintSolid(edited, room, true);
                case 2:
                    return setMarker(boardOf(edited), &Markers::start, room);
                case 3:
                    return moved.applyTo(edited);
                case 4:
                    return clearArea(edited, anyRect(size));
                default:
                    if (!whyNoBridgeAt(asMaze(edited), room))
                        cycleBridge(asMaze(edited), room);
                }
            });
            // Reading refuses a broken bridge.
            RC_ASSERT(readDesign(textOf(design, "maze")).design == design);
            patch.swapWith(design);
            RC_ASSERT(design == before);
        }));
    }

    static void repairsKeepThem()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyWoven();
            const Markers markers = maze.markers();
            for (int changes = 0; changes < 8; ++changes) {
                if (const Wall wall = anyWall(maze.size()); maze.isInner(wall) && !touchesBridge(maze, wall))
                    maze.setOpen(wall, !maze.isOpen(wall));
            }
            connectRegions(maze, {});
            removeLoops(maze, {});
            dropBrokenBridges(maze, maze.bounds());
            RC_ASSERT(surveyOf(maze).isPerfect());
            RC_ASSERT(maze.markers() == markers);
        }));
    }

    static void aPacmancodeLevelHasOverpassesAndOtherFormatsTellTheLoss()
    {
        QVERIFY(rc::check([] {
            const Design maze = anyWoven();
            const Design level = readDesign(textOf(maze, "pacman")).design;
            RC_ASSERT(surveyOf(level).isPerfect());
            RC_ASSERT(shortestWay(level).size() == 2 * shortestWay(maze).size() - 1);
        }));
        const Design maze = crossing();
        for (const Format* format : formats()) {
            const std::vector<std::string> losses = caveatsOf(DesignWriter(maze, *format), {}, {}).losses;
            QCOMPARE(std::ranges::count(losses, "bridges") == 0,
                     format->id == "maze" || format->id == "pacman");
        }
    }

    static void aBadBridgeInAFileIsNamed()
    {
        const std::string text = textOf(crossing(), "maze");
        const auto with = [&text](const std::string& line) {
            return refusalOf(text.substr(0, text.find("bridge:")) + line + "\nend\n");
        };
        QCOMPARE(with("Bridge: 1, 1 East-West"), "read");
        QVERIFY(with("bridge: 0,1 east-west").find("open on all four sides") != std::string::npos);
        QVERIFY(with("bridge: 1,1 up").find("north-south or east-west") != std::string::npos);
        QVERIFY(with("bridge: 1,1 east-west\ngoal: 1,1").find("no bridge at (1, 1)") != std::string::npos);
    }

    static void versionThreeOpensAndItsSeedHolds()
    {
        const std::string saved = contentOf(fixturePath("versions/3-bridges.maze"));
        Maze maze(6, 8);
        generate(maze, {.seed = 7, .bridges = 0.15});
        QVERIFY(mazeOf(saved) == maze);
        QCOMPARE(textOf(maze, "maze"), saved);
    }
};

} // namespace mazewright::test

#include "bridges_test.moc"
