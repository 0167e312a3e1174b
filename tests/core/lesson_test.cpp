#include "core/lesson/maze_verdict.h"
#include "core/model/random.h"
#include "core/model/words.h"
#include "core/solve/run_notes.h"
#include "core/solve/solver.h"
#include "tests/core/arbitrary.h"

#include <set>

namespace mazewright::test {

class LessonTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<LessonTest>("lesson");

    static std::vector<Wall> innerWalls(const Maze& maze)
    {
        std::vector<Wall> walls;
        forEachWallWithin(maze.bounds(), [&walls](Wall wall) { walls.push_back(wall); });
        return walls;
    }

    /// The assignment, word for word, with every choice tried.
    static void carveEveryWay(Maze maze, Cell current, std::vector<Cell> stack, std::set<std::string>& made)
    {
        maze.markVisited(current);
        if (maze.countUnvisited() == 0) {
            made.insert(textOf(maze, "underscore"));
            return;
        }
        for (; maze.getUnvisitedNeighbors(current).empty(); stack.pop_back())
            current = stack.back();
        stack.push_back(current);
        for (const Direction side : maze.getUnvisitedNeighbors(current).sides) {
            const Cell chosen = current.toward(side);
            Maze next = maze;
            next.connectRooms(current, chosen);
            carveEveryWay(next, chosen, stack, made);
        }
    }

    enum class Mistake : std::uint8_t { Queue, NoPush, OneWayDoors, StartUnmarked };

    /// As the student's print() would show it.
    static Maze madeWith(Mistake mistake, std::uint64_t seed)
    {
        Maze maze(10, 10);
        Random random(seed);
        std::vector<Cell> stack;
        Cell current;
        if (mistake != Mistake::StartUnmarked)
            maze.markVisited(current);
        while (maze.countUnvisited() > 0) {
            if (const Neighbors near = maze.getUnvisitedNeighbors(current); !near.empty()) {
                const Cell chosen = current.toward(near.sides[random.below(near.sides.size())]);
                if (mistake != Mistake::OneWayDoors || current < chosen)
                    maze.connectRooms(current, chosen);
                stack.push_back(std::exchange(current, chosen));
                maze.markVisited(current);
            } else if (mistake == Mistake::NoPush) {
                break;
            } else {
                const auto taken = mistake == Mistake::Queue ? stack.begin() : stack.end() - 1;
                current = *taken;
                stack.erase(taken);
            }
        }
        return maze;
    }

    static Player watching(std::string_view generator, Size size, std::uint64_t seed, double braid = 0)
    {
        return Player(CarvedRun::record(Maze(size.rows, size.cols), {&generatorNamed(generator), seed, braid})
                          .recording);
    }

private slots:
    static void everyBacktrackerMazeIsAcceptedAndReplayed()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyBlankOn(kind);
            Maze& maze = asMaze(design);
            maze.setSolid({}, anyBool());
            RC_PRE(maze.countUnvisited() > 0);
            generate(maze, {.seed = anySeed()});
            RC_PRE(surveyOf(design).isPerfect());
            maze.setOrigin({});
            const Verdict verdict = verifyMaze(maze);
            RC_ASSERT(verdict.hasPassed());
            const Replay replay = replayOf(maze, verdict);
            RC_ASSERT(replay.run.result == maze);
            RC_ASSERT(replay.lastStep == replay.run.recording->steps);
        }));
    }

    static void onThreeByThreeItAcceptsExactlyWhatTheBacktrackerMakes()
    {
        std::set<std::string> made;
        carveEveryWay(Maze(3, 3), {}, {}, made);

        std::set<std::string> accepted;
        int trees = 0;
        Maze maze(3, 3);
        const std::vector<Wall> walls = innerWalls(maze);
        for (unsigned open = 0; open < 1U << walls.size(); ++open) {
            for (std::size_t wall = 0; wall < walls.size(); ++wall)
                maze.setOpen(walls[wall], ((open >> wall) & 1U) != 0);
            trees += static_cast<int>(surveyOf(maze).isPerfect());
            if (verifyMaze(maze).hasPassed())
                accepted.insert(textOf(maze, "underscore"));
        }
        QCOMPARE(trees, 192);
        QCOMPARE_GT(made.size(), 1U);
        QVERIFY(accepted == made);
    }

    static void thePictureGivesTheMistakeAway()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QCOMPARE(verifyMaze(madeWith(Mistake::NoPush, seed)).code, "no-push");
            QCOMPARE(verifyMaze(madeWith(Mistake::OneWayDoors, seed)).code, "one-way-door");
            // It may step straight back through the same door, which leaves no trace.
            const Maze unmarked = madeWith(Mistake::StartUnmarked, seed);
            QCOMPARE(verifyMaze(unmarked).code == "start-not-visited", surveyOf(unmarked).loops > 0);

            const Maze queued = madeWith(Mistake::Queue, seed);
            const Verdict verdict = verifyMaze(queued);
            QCOMPARE(verdict.code, "queue");
            QVERIFY(directionBetween(verdict.room.value(), verdict.other.value()));
            QVERIFY(std::ranges::count(verdict.ways[0], *verdict.other) +
                        std::ranges::count(verdict.ways[1], *verdict.room) ==
                    0);
        }
    }

    static void anotherAlgorithmIsNotTakenForAQueue()
    {
        for (const char* algorithm : {"kruskal", "wilson", "prim", "hunt-and-kill"}) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                Maze maze(15, 15);
                maze.generate(seed, algorithm);
                maze.setOrigin({});
                QCOMPARE(verifyMaze(maze).code, "other-algorithm");
            }
        }
    }

    static void anotherStartIsFoundJustWhereThereIsOne()
    {
        QVERIFY(rc::check([] {
            Maze maze(*rc::gen::inRange(2, 5), *rc::gen::inRange(2, 6));
            maze.generate(anySeed(), "wilson");
            const bool hasStart = std::ranges::any_of(maze.bounds(), [&maze](Cell room) {
                return verifyMaze(maze, {}, {.given = room}).hasPassed();
            });
            RC_ASSERT(verifyMaze(maze, {}, {.isAny = true}).hasPassed() == hasStart);
            RC_ASSERT((verifyMaze(maze).code == "other-start" || verifyMaze(maze).hasPassed()) == hasStart);
        }));
    }

    static void aSearchTakesItsRoomBeforeItAddsTheNext()
    {
        Maze maze(1, 2);
        maze.generate(1);
        Player player(
            std::make_shared<const Recording>(recordSolving(Network(maze), routeOf(maze), bfs::entry)));
        player.setGrain(Grain::Line);
        std::string lines;
        for (bool hasEnded = false; !hasEnded; player.advance()) {
            hasEnded = player.atEnd();
            lines += concat(player.litLines()[0], ":", player.depth(), player.current().col,
                            RunNotes(player).scoreAt({0, 1}) ? "s " : " ");
        }
        QCOMPARE(lines, "0:10 1:10 2:00 3:00 4:10s 1:10s 2:01s 3:01s ");
    }

    static void linesGoForwardAndBackThroughTheSameStates()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            const CarvedRun run =
                CarvedRun::record(asMaze(anyMazeOn(kind)), {.seed = anySeed(), .braid = anyBool() ? 0.5 : 0});
            const Network network(run.result);
            const Route route = routeOf(run.result);
            const Solver* solver =
                *rc::gen::element<const Solver*>(nullptr, nullptr, &bfs::entry, &dfs::entry, &astar::entry);
            Player player(solver == nullptr || !route.start || !network.exists(*route.start)
                              ? run.recording
                              : std::make_shared<const Recording>(recordSolving(network, route, *solver)));
            Player whole = player;
            player.setGrain(Grain::Line);
            std::vector<std::pair<RunState, std::string>> seen;
            for (; !player.atEnd(); player.advance()) {
                seen.emplace_back(player.state(), player.sentence());
                RC_ASSERT(player.litLines().size() <= 1U);
                RC_ASSERT(!player.sentence().empty());
                RC_ASSERT(player.sentence().find('{') == std::string::npos);
                whole.seek(player.step());
                RC_ASSERT(player.hasLinesLeft() || player.state() == whole.state());
            }
            for (; !seen.empty(); seen.pop_back()) {
                player.retreat();
                RC_ASSERT(player.state() == seen.back().first);
                RC_ASSERT(player.sentence() == seen.back().second);
            }
            RC_ASSERT(player.atStart());
        }));
    }

    static void eachLineDoesItsOwnPart()
    {
        Player player = watching("backtracker", {1, 2}, 1);
        player.setGrain(Grain::Line);
        std::string lines;
        for (;; player.advance()) {
            const unsigned line = player.litLines()[0];
            lines += concat(line, player.falseTests().contains(line) ? "f" : "", ":", player.depth(),
                            player.state().carved->isOpen(Wall({0, 0}, Direction::East)) ? "o" : "",
                            player.current().col, " ");
            if (player.atEnd())
                break;
        }
        QCOMPARE(lines, "0:00 1:00 2:00 3:00 4:00 5:10 6:1o0 7:1o1 2f:1o1 ");
        QCOMPARE(player.whyItEnds(), "It does not wait for an empty stack, which still holds 1 room.");
    }

    static void aFilledArrowIsTheWallThatWasOpened()
    {
        for (const Generator* generator : generators()) {
            for (Player player = watching(generator->id, {6, 6}, 7); !player.atEnd();) {
                player.advance();
                const std::string_view action = player.lastStep().kind->action;
                const bool opens = action == "carve" || action == "hunt" || action == "divide";
                QVERIFY2(player.chosenSide().has_value() == (opens && !player.candidates().empty()),
                         player.sentence().c_str());
            }
        }
    }

    static void ellerSaysAlwaysOnlyWhenItMust()
    {
        int forced = 0;
        for (Player player = watching("eller", {6, 6}, 7); !player.atEnd();) {
            player.advance();
            const Cell from = player.lastStep().from;
            QVERIFY(!player.litLines().contains(4) || from.row == 5);
            if (!player.litLines().contains(7))
                continue;
            ++forced;
            const RunSets sets(player);
            for (int col = 0; col < 6; ++col)
                QVERIFY(col == from.col || sets.numberAt({from.row + 1, col}) != sets.numberAt(from));
        }
        QCOMPARE_GT(forced, 0);
    }

    static void aChamberCountsOnce()
    {
        Player player = watching("division", {6, 6}, 1);
        QCOMPARE(player.depth(), 1U);
        player.advance();
        QCOMPARE(player.depth(), 2U);
        QCOMPARE(player.chamber(0).size().area() + player.chamber(1).size().area(), 36);
    }

    static void loopsAreOpenedInSteps()
    {
        const CarvedRun run = CarvedRun::record(Maze(6, 6), {.seed = 3, .braid = 1});
        Player player(run.recording);
        player.seek(run.recording->steps);
        QCOMPARE_GT(surveyOf(run.result).loops, 0);
        QCOMPARE(textOf(*player.state().carved, "underscore"), textOf(run.result, "underscore"));
    }

    static void distancesAreTrueAndTheFrontierIsInOrder()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyPlainMaze();
            const Network network(maze);
            const Route route = routeOf(maze);
            for (const char* id : {"bfs", "astar"}) {
                Player player(
                    std::make_shared<const Recording>(recordSolving(network, route, solverNamed(id))));
                while (!player.atEnd()) {
                    const Cell next = player.entry(RunNotes(player).positionAt(0));
                    player.advance();
                    RC_ASSERT(player.current() == next);
                    RC_ASSERT(std::int64_t{RunNotes(player).scoreAt(next)->cost} ==
                              solve(network, {route.start, {next}}).length().value());
                }
            }
        }));
    }
};

} // namespace mazewright::test

#include "lesson_test.moc"
