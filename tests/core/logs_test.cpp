#include "core/generate/generator.h"
#include "core/lesson/log_verdict.h"
#include "core/lesson/solver_turns.h"
#include "core/lesson/tracing_tasks.h"
#include "core/model/random.h"
#include "core/model/words.h"
#include "tests/core/arbitrary.h"

#include <set>

namespace mazewright::test {

class LogsTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<LogsTest>("logs");

    static std::string lineOf(std::string_view word, Cell room)
    {
        return concat("maze: ", word, " ", room.row, " ", room.col, "\n");
    }

    /// As a program would print that carves as the generator does.
    static std::string logOf(std::string_view generator, Size size, std::uint64_t seed,
                             bool tellsPops = false)
    {
        std::string log = lineOf("size", {size.rows, size.cols});
        for (Player player(
                 CarvedRun::record(Maze(size.rows, size.cols), {&generatorNamed(generator), seed}).recording);
             !player.atEnd();) {
            player.advance();
            const Cell from = player.lastStep().from;
            if (const auto side = player.chosenSide()) {
                const Cell to = player.tiling().across(from, *side);
                log += concat("maze: carve ", from.row, " ", from.col, " ", to.row, " ", to.col, "\n");
            } else if (tellsPops) {
                log += lineOf("back", player.current());
            }
        }
        return log;
    }

    static Marks marksOf(const std::string& log, const LogOptions& options = {})
    {
        return markLog(readStepLog(log, "log"), options);
    }
    static std::string codeOf(const std::string& log, const LogOptions& options = {})
    {
        return marksOf(log, options).verdict().code;
    }

    static std::string damageIn(const std::string& log)
    {
        try {
            readStepLog(log, "log");
        } catch (const ReadError& error) {
            return concat(error.position().line, ":", error.position().column);
        }
        return "none";
    }

private slots:
    static void everyBacktrackersLogPassesAndIsPlayedAsItRan()
    {
        QVERIFY(rc::check([] {
            const Size size{*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9)};
            const std::uint64_t seed = anySeed();
            const Marks marks = marksOf(logOf("backtracker", size, seed, anyBool()));
            RC_ASSERT(marks.verdict().hasPassed());
            Player own(CarvedRun::record(Maze(size.rows, size.cols), {.seed = seed}).recording);
            Player played(recordingOf(marks.course.value()));
            RC_ASSERT(played.recording().steps == own.recording().steps);
            for (; !own.atEnd(); own.advance(), played.advance())
                RC_ASSERT(played.state().workingSet == own.state().workingSet &&
                          played.current() == own.current());
        }));
    }

    static void otherGeneratorsAreNoQueues()
    {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QCOMPARE(codeOf(logOf("hunt-and-kill", {14, 14}, seed)), "other-algorithm");
            QCOMPARE(codeOf(logOf("growing-tree", {14, 14}, seed)), "wrong-room");
        }
    }

    static void itStopsAtTheFirstStepThatDeparts()
    {
        const std::string begun = "maze: size 2 3\nmaze: carve 0 0 0 1\nmaze: carve 0 1 1 1\n";
        for (const auto& [step, code] : {std::pair{"carve 1 1 0 2", "not-adjacent"},
                                         {"carve 1 1 2 1", "not-adjacent"},
                                         {"carve 0 1 0 2", "wrong-room"},
                                         {"back 0 1", "wrong-room"}}) {
            const Marks marks = marksOf(concat(begun, "maze: ", step, "\n"));
            QCOMPARE(marks.verdict().code, code);
            QVERIFY(marks.verdict().line.value().number == 4);
            QVERIFY(marks.course.value().steps.size() == 2);
        }
        QCOMPARE(codeOf(begun), "stops-early");
        QCOMPARE(codeOf("maze: size 1 3\nmaze: carve 0 0 1 0\nmaze: carve 1 0 2 0"), "columns-first");
        QCOMPARE(codeOf(begun + "maze: carve 1 1 1 0\nmaze: carve 1 0 0 0\n"), "loop");
        const std::string backwards = "maze: size 1 3\nmaze: carve 0 2 0 1\nmaze: carve 0 1 0 0\n";
        QCOMPARE(codeOf(backwards), "other-start");
        QCOMPARE(codeOf(backwards, {{.isAny = true}}), "ok");
        QCOMPARE(codeOf(backwards, {{.given = Cell{0, 2}}}), "ok");
    }

    static void chatterIsPassedOverAndDamageIsPlaced()
    {
        QCOMPARE(codeOf("\xEF\xBB\xBFYour maze: size 1 x 2\r\nRows? maze: size 1 2\r\nmaze:\r\nINFO maze: "
                        "carve (0, 0) (0, 1)\r\nmaze: done"),
                 "ok");
        QCOMPARE(damageIn("maze: size 2 2\nmaze: crave 0 0 0 1"), "2:7");
        QCOMPARE(damageIn("maze: size 2 2\n\nlog maze: carve 0 0 0"), "3:22");
        QCOMPARE(damageIn("maze: size 2 2\nmaze: back 0 0 0"), "2:16");
        QCOMPARE(damageIn("maze: carve 0 0 0 1"), "1:7");
        QCOMPARE(damageIn("maze: size 2 201"), "1:7");
        QCOMPARE(damageIn("maze: visit 99999999999 0"), "1:13");
        QCOMPARE(damageIn("+--+\n"), "1:1");
    }

    static void anyOrderAmongEqualChoicesIsRight()
    {
        QVERIFY(rc::check([] {
            const auto maze = std::make_shared<const Design>(
                mazeToSearch(Maze(*rc::gen::inRange(2, 7), *rc::gen::inRange(2, 7)), anySeed()));
            const Network network(*maze);
            Random random(anySeed());
            for (const Solver* solver : {&bfs::entry, &dfs::entry, &astar::entry}) {
                std::vector<Cell> chosen;
                std::string log;
                const auto play = [&] {
                    return Player(std::make_shared<const Recording>(
                        recordSolving(network, routeOf(*maze), *solver, {}, chosen)));
                };
                for (Player player = play(); !player.atEnd();) {
                    const std::int64_t step = player.step();
                    const std::vector<Cell> due = roomsDueNext(player);
                    if (!due.empty())
                        chosen.push_back(random.pick(due));
                    player = play();
                    player.seek(step + 1);
                    RC_ASSERT(roomsTakenSoFar(player) == chosen);
                    log += lineOf("visit", player.current());
                }
                const Player end = play();
                for (const Cell room : end.recording().path)
                    log += lineOf("path", room);
                for (const Check& part : marksOf(log, {.maze = maze, .solver = solver}).checks)
                    RC_ASSERT(part.verdict.code == "ok");
            }
        }));
    }

    static void aSolversFaultsAreNamed()
    {
        Maze ring(2, 3);
        setInnerWalls(ring, true);
        ring.setOpen(Wall({0, 1}, Direction::South), false);
        setMarker(ring, &Markers::goals, {Cell{1, 0}});
        const auto codeAs = [&](const Solver& solver, std::string_view word, const std::vector<Cell>& rooms) {
            std::string log;
            for (const Cell room : rooms)
                log += lineOf(word, room);
            return codeOf(log, {.maze = std::make_shared<const Design>(ring), .solver = &solver});
        };
        const std::vector<Cell> longWay{{0, 0}, {0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}};
        QCOMPARE(codeAs(dfs::entry, "visit", longWay), "ok");
        QCOMPARE(codeAs(bfs::entry, "visit", longWay), "wrong-order");
        QCOMPARE(codeAs(astar::entry, "visit", longWay), "wrong-order");
        QCOMPARE(codeAs(dfs::entry, "path", longWay), "ok");
        QCOMPARE(codeAs(bfs::entry, "path", longWay), "not-shortest");
        for (const char* word : {"visit", "path"})
            QCOMPARE(codeAs(dfs::entry, word, {{0, 0}, {0, 1}, {1, 1}}), "through-wall");
        QCOMPARE(codeAs(dfs::entry, "path", {{0, 0}, {0, 1}}), "stops-early");
    }

    static void theSheetsOfASetDifferAndHideTheirLength()
    {
        for (const Solver* solver :
             std::array<const Solver*, 4>{nullptr, &bfs::entry, &dfs::entry, &astar::entry}) {
            std::set<std::string> mazes;
            std::set<std::int64_t> lines;
            for (const TracingTask& task : tracingTasks({.solver = solver, .seed = 1, .count = 35})) {
                mazes.insert(textOf(task.maze, "underscore"));
                lines.insert(task.lines());
                QVERIFY(task.lines() >= task.recording->steps);
            }
            QVERIFY(mazes.size() == 35 && lines.size() == 1);
        }
    }
};

} // namespace mazewright::test

#include "logs_test.moc"
