#include "core/check/analysis.h"
#include "core/edit/repair.h"
#include "core/generate/shortfalls.h"
#include "core/run/player.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class HallsTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<HallsTest>("halls");

    static GenerateOptions anyHalls()
    {
        std::vector<const Generator*> able;
        std::ranges::copy_if(generators(), std::back_inserter(able),
                             [](const Generator* one) { return one->shapes == Shapes::Any; });
        return {.generator = *rc::gen::elementOf(able),
                .seed = anySeed(),
                .difficulty = anyNumber(0, 3) == 0 ? std::optional(Difficulty::Easy) : std::nullopt,
                .bridges = anyBool() ? 0.1 : 0,
                .halls = anyNumber(1, 3)};
    }

private slots:
    static void everyGeneratorJoinsTheHallsWithoutALoop()
    {
        QVERIFY(rc::check([] {
            Maze maze(anyNumber(8, 11), anyNumber(8, 11));
            const GenerateOptions options = anyHalls();
            generate(maze, options);
            const Analysis analysis = analyse(maze);
            RC_ASSERT(analysis.halls == options.halls);
            RC_ASSERT(analysis.survey.isPerfect() && analysis.problems.empty() && !hasLocks(maze));
            RC_ASSERT(mazeOf(textOf(maze, "maze")) == maze);

            Maze again = maze;
            removeLoops(again);
            RC_ASSERT(again == maze);
            const CarvedRun run = CarvedRun::record(maze, options);
            RC_ASSERT(run.result == maze);
            Player player(run.recording);
            player.seek(run.recording->steps);
            RC_ASSERT(textOf(*player.state().carved, "line-art") == textOf(maze, "line-art"));
        }));
    }

    static void aHallHasNoPillarsInAnyLevel()
    {
        const Design maze = mazeOf(contentOf(fixturePath("versions/3-halls.maze")));
        QCOMPARE(textOf(maze, "blocks"),
                 "#########\n#S    # #\n#     # #\n#       #\n##### ###\n#      G#\n#########\n");
        for (const WriteOptions& options :
             {WriteOptions{.pitch = 4}, WriteOptions{.corridor = 2, .thickness = 3}}) {
            const Level level = asLevel(DesignWriter(maze, blocks::entry, options).written());
            const Cell start = *level.markers().start;
            QVERIFY(
                std::ranges::all_of(Rect::at(start, {5, 9}), [&](Cell cell) { return level.isFloor(cell); }));
        }
    }

    static void aLoopBesideTheHallsIsStillALoop()
    {
        Maze maze = mazeOf(contentOf(fixturePath("versions/3-halls.maze")));
        maze.connectRooms({1, 0}, {2, 0});
        QCOMPARE(analyse(maze).survey.loops, 1);
        QCOMPARE(analyse(maze).problems.at(0).code, "loops");
        generate(maze, {.seed = 1});
        QVERIFY(textOf(maze, "maze").find("mazewright: 1") != std::string::npos);
    }

    static void itSaysWhenThereIsNoRoom()
    {
        Maze maze(3, 3);
        const GenerateOptions options{.halls = 2};
        generate(maze, options);
        QCOMPARE(shortfallsOf(maze, options).at(0),
                 "it has room for only 1 hall of the 2 that were asked for");
        QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.generator = &eller::entry, .halls = 1}));
        QVERIFY_THROWS_EXCEPTION(Error, generate(maze, {.mirror = {.leftRight = true}, .halls = 1}));
    }
};

} // namespace mazewright::test

#include "halls_test.moc"
