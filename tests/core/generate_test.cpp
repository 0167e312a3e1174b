#include "core/edit/drawing.h"
#include "core/generate/run_length.h"
#include "core/model/random.h"
#include "core/run/player.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class GenerateTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<GenerateTest>("generate");

    static const Generator* anyGenerator(bool forShapes = false)
    {
        for (;;) {
            const Generator* generator = generators()[static_cast<std::size_t>(
                anyNumber(0, static_cast<int>(generators().size()) - 1))];
            if (!forShapes || generator->shapes == Shapes::Any)
                return generator;
        }
    }

    static Maze generated(std::string_view algorithm, Size size, std::uint64_t seed)
    {
        Maze maze(size.rows, size.cols);
        maze.generate(seed, algorithm);
        return maze;
    }

    /// The maze with every wall that a generator may decide set one way.
    static Maze withFreeWalls(Maze maze, Rect area, bool open)
    {
        forEachWallWithin(area, [&](Wall wall) {
            if (maze.isInner(wall) && !maze.isLocked(wall))
                maze.setOpen(wall, open);
        });
        maze.setOrigin({});
        return maze;
    }

private slots:
    static void everyMazeIsPerfect()
    {
        for (const Generator* generator : generators()) {
            for (const Size size : {Size{1, 1}, Size{1, 7}, Size{7, 1}})
                QVERIFY(surveyOf(generated(generator->id, size, 3)).isPerfect());
            QVERIFY(rc::check([generator] {
                RC_ASSERT(surveyOf(generated(generator->id, anySize(14), anySeed())).isPerfect());
            }));
        }
    }

    static void deadEndsAreThoseOfTheRealAlgorithms()
    {
        const std::map<std::string_view, std::pair<double, double>> shares{
            {"backtracker", {9, 11}},     {"hunt-and-kill", {9, 11.5}}, {"prim", {34.6, 36.6}},
            {"kruskal", {29.6, 31.6}},    {"wilson", {28.4, 30.4}},     {"aldous-broder", {28.4, 30.4}},
            {"sidewinder", {26.6, 28.6}}, {"binary-tree", {24, 26}},    {"eller", {27, 31}},
            {"division", {22, 28}}};
        for (const auto& [algorithm, range] : shares) {
            const double share =
                static_cast<double>(surveyOf(generated(algorithm, {200, 200}, 1)).deadEnds) / 400;
            QVERIFY2(share >= range.first && share <= range.second,
                     concat(algorithm, " ", std::to_string(share)).c_str());
        }
    }

    static void theGrowingTreeLiesBetweenTheBacktrackerAndPrim()
    {
        const std::int64_t percent = surveyOf(generated("growing-tree", {200, 200}, 1)).deadEnds / 400;
        QVERIFY(percent > 12);
        QVERIFY(percent < 30);
    }

    static void randomWalksAreUniform()
    {
        constexpr int trees = 192;
        constexpr int each = 50;
        // Chi-square with 191 degrees of freedom is above this once in a thousand times.
        constexpr double limit = 257;
        const auto chiSquare = [](std::string_view algorithm) {
            std::map<std::string, int> counts;
            for (int seed = 0; seed < trees * each; ++seed)
                ++counts[textOf(generated(algorithm, {3, 3}, static_cast<std::uint64_t>(seed)),
                                "underscore")];
            double sum = each * (trees - static_cast<double>(counts.size()));
            for (const auto& [tree, count] : counts)
                sum += (count - each) * (count - each) / double{each};
            return sum;
        };
        QCOMPARE_LT(chiSquare("wilson"), limit);
        QCOMPARE_LT(chiSquare("aldous-broder"), limit);
        QCOMPARE_GT(chiSquare("prim"), limit);
    }

    static void theBacktrackerIsTheAssignments()
    {
        QVERIFY(rc::check([] {
            const Size size = anySize();
            Maze maze(size.rows, size.cols);
            Player player(std::make_shared<const Recording>(recordGeneration(maze, {.seed = anySeed()})));
            Maze model(size.rows, size.cols);
            std::vector<Cell> stack;
            Cell current;
            model.markVisited(current);
            while (model.countUnvisited() > 0) {
                RC_ASSERT(!player.atEnd());
                player.seek(player.step() + 1);
                const Neighbors neighbors = model.getUnvisitedNeighbors(current);
                RC_ASSERT(player.lastStep().candidates == neighbors.sides);
                if (neighbors.empty()) {
                    current = stack.back();
                    stack.pop_back();
                } else {
                    RC_ASSERT(!model.isVisited(player.current()));
                    stack.push_back(current);
                    model.connectRooms(current, player.current());
                    current = player.current();
                    model.markVisited(current);
                    RC_ASSERT(player.firstVisitOf(current) == player.step());
                }
                RC_ASSERT(player.current() == current);
                RC_ASSERT(player.depth() == stack.size());
                for (std::size_t position = 0; position < stack.size(); ++position)
                    RC_ASSERT(player.entry(position) == stack[position]);
            }
            RC_ASSERT(player.atEnd());
            RC_ASSERT(player.state().carved == model);
        }));
    }

    static void theBacktrackerChoosesUniformly()
    {
        int east = 0;
        for (std::uint64_t seed = 0; seed < 2000; ++seed)
            east +=
                static_cast<int>(generated("backtracker", {2, 2}, seed).isOpen({{0, 0}, Direction::East}));
        QVERIFY(east > 930);
        QVERIFY(east < 1070);
    }

    static void followsAPersonsChoices()
    {
        Maze maze(2, 3);
        generate(maze, {.choices = {Direction::South, Direction::East, Direction::East, Direction::North,
                                    Direction::West}});
        QCOMPARE(textOf(maze, "underscore"), "_______\n| |_  |\n|_____|\n");
        QVERIFY(!maze.origin());
        QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.choices = {Direction::North}}));
    }

    static void keepsLocksAndShapesAndAddsNoLoop()
    {
        for (int round = 0; round < 5; ++round) {
            QVERIFY(rc::check([round] {
                const Maze before = anyMaze();
                const Rect area = round % 2 == 1 ? anyRect(before.size()) : before.bounds();
                Maze after = before;
                generate(after, {.generator = anyGenerator(true),
                                 .seed = anySeed() + static_cast<unsigned>(round),
                                 .area = area});
                RC_ASSERT(withFreeWalls(after, area, false) == withFreeWalls(before, area, false));
                RC_ASSERT(surveyOf(after).loops == surveyOf(withFreeWalls(before, area, false)).loops);
                RC_ASSERT(surveyOf(after).regions == surveyOf(withFreeWalls(before, area, true)).regions);
            }));
        }
    }

    static void mirrorsAndSaysWhereThatForcesALoop()
    {
        QVERIFY(rc::check([] {
            const Size size = anySize();
            const Mirror mirror = anyMirror();
            Maze maze(size.rows, size.cols);
            const GenerateReport report =
                generate(maze, {.generator = anyGenerator(true), .seed = anySeed(), .mirror = mirror});
            forEachWallWithin(maze.bounds(), [&](Wall wall) {
                for (const Edge image : mirror.images(wall, maze.tiling()))
                    RC_ASSERT(maze.isOpen(image) == maze.isOpen(wall));
            });
            const bool forced =
                mirror.leftRight && mirror.topBottom && size.rows % 2 == 0 && size.cols % 2 == 0;
            RC_ASSERT(surveyOf(maze).regions == 1);
            RC_ASSERT(surveyOf(maze).loops == static_cast<int>(forced));
            RC_ASSERT(report.forcedLoops == static_cast<int>(forced));
        }));
    }

    static void theMirrorRespectsLopsidedLocksAndShapes()
    {
        QVERIFY(rc::check([] {
            const Maze before = anyMaze();
            Maze after = before;
            generate(after, {.generator = anyGenerator(true), .seed = anySeed(), .mirror = anyMirror()});
            RC_ASSERT(withFreeWalls(after, after.bounds(), false) ==
                      withFreeWalls(before, before.bounds(), false));
            RC_ASSERT(surveyOf(after).regions ==
                      surveyOf(withFreeWalls(before, before.bounds(), true)).regions);
        }));
    }

    static void saysWhenItCannotFollowAShape()
    {
        for (const Generator* generator : generators()) {
            Maze maze = generated("backtracker", {4, 4}, 1);
            maze.setSolid({1, 1}, true);
            const Maze before = maze;
            if (generator->shapes == Shapes::PlainRectangle) {
                QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.generator = generator}));
                QVERIFY(maze == before);
            }
        }
    }

    static void theWatchedRunIsTheInstantRun()
    {
        for (const Generator* generator : generators()) {
            QVERIFY(rc::check([generator] {
                const bool shaped = generator->shapes == Shapes::Any && anyBool();
                Maze instant = shaped ? anyMaze() : anyPlainMaze();
                Maze watched = instant;
                const GenerateOptions options{
                    .generator = generator, .seed = anySeed(), .mirror = shaped ? anyMirror() : Mirror{}};
                generate(instant, options);
                Player player(std::make_shared<const Recording>(recordGeneration(watched, options)));
                player.seek(player.recording().steps);
                Maze replayed = player.state().carved.value();
                replayed.setOrigin(instant.origin());
                RC_ASSERT(watched == instant);
                RC_ASSERT(replayed == instant);
            }));
        }
    }

    static void braidOpensItsShareOfDeadEnds()
    {
        const std::int64_t deadEnds = surveyOf(generated("backtracker", {30, 30}, 9)).deadEnds;
        for (const double share : {0.25, 0.5, 1.0}) {
            Maze maze(30, 30);
            generate(maze, {.seed = 9, .braid = share});
            QCOMPARE_LE(std::abs(static_cast<double>(surveyOf(maze).deadEnds) -
                                 (1 - share) * static_cast<double>(deadEnds)),
                        2.0);
        }
    }

    static void theHuntFindsTheFirstPreyInAnyShape()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze();
            Player player(std::make_shared<const Recording>(
                recordGeneration(maze, {.generator = &generatorNamed("hunt-and-kill"), .seed = anySeed()})));
            const auto isVisited = [&player](Cell room) {
                return (static_cast<unsigned>(player.state().marks[room]) & RunMark::visited) != 0;
            };
            while (!player.atEnd()) {
                std::optional<Cell> prey;
                for (const Cell room : maze.bounds()) {
                    for (const Direction side : allDirections) {
                        if (!prey && !isVisited(room) && maze.isInner({room, side}) &&
                            !maze.isLocked({room, side}) && isVisited(room.toward(side)))
                            prey = room;
                    }
                }
                player.seek(player.step() + 1);
                RC_ASSERT(player.lastStep().kind->action != "hunt" || player.current() == prey);
            }
        }));
    }

    static void onlyANarrowShapeMakesAWalkVeryLong()
    {
        const GenerateOptions wilson{.generator = &generatorNamed("wilson")};
        Maze maze(316, 316);
        maze.setSolid({5, 5}, true);
        QVERIFY(!isVeryLongRun(maze, wilson));
        for (const Cell cell : maze.bounds())
            maze.setSolid(cell, cell.row % 2 == 1 && cell.col != (cell.row % 4 == 1 ? 315 : 0));
        QVERIFY(isVeryLongRun(maze, wilson));
        QVERIFY(!isVeryLongRun(maze, {}));
    }

    static void aRunTooLongToRecordIsRefusedBeforehand()
    {
        const Maze largest(Maze::maxSide, Maze::maxSide);
        refuseIfTooLongToRecord(largest, {});
        QVERIFY_THROWS_EXCEPTION(Error,
                                 refuseIfTooLongToRecord(largest, {.generator = &generatorNamed("kruskal")}));
        Maze walked(200, 200);
        QVERIFY_THROWS_EXCEPTION(
            Error, generate(walked, {.generator = &generatorNamed("aldous-broder"), .mostSteps = 1000}));
    }

    static void canBeCancelled()
    {
        ProgressState state;
        state.cancelled = true;
        for (const Generator* generator : generators()) {
            Maze maze(400, 400);
            QVERIFY_THROWS_EXCEPTION(Cancelled, generate(maze, {.generator = generator}, Progress(state)));
        }
    }
};

} // namespace mazewright::test

#include "generate_test.moc"
