#include "core/run/player.h"
#include "core/solve/solver.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class PlayerTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<PlayerTest>("player");

    static void checkSeeking(Recording run)
    {
        const auto recording = std::make_shared<const Recording>(std::move(run));
        const auto steps = static_cast<int>(recording->steps);
        const int target = anyNumber(0, steps);
        Player stepped(recording);
        while (stepped.step() < target)
            stepped.seek(stepped.step() + 1);

        for (const int from : {anyNumber(0, target), anyNumber(target, steps), steps}) {
            Player sought(recording);
            sought.seek(from);
            sought.seek(target);
            RC_ASSERT(sought.state() == stepped.state());
            RC_ASSERT(sought.sentence() == stepped.sentence());

            // Without keyframes too, so that every op is inverted.
            RunState inverted = recording->keyframes.front();
            playForward(*recording, inverted, std::max(from, target));
            playBackward(*recording, inverted, target);
            RC_ASSERT(inverted == stepped.state());
        }
        RC_ASSERT(stepped.sentence().find('{') == std::string::npos);
    }

private slots:
    static void seekingAGeneratorFromEitherSideEqualsStepping()
    {
        for (const Generator* generator : generators()) {
            QVERIFY(holdsOnEveryGrid([generator](const TilingKind& kind) {
                Design maze = generator->shapes == Shapes::Any ? anyMazeOn(kind) : anyPlainMaze();
                checkSeeking(recordGeneration(asMaze(maze), {.generator = generator, .seed = anySeed()}));
            }));
        }
    }

    static void seekingASolverFromEitherSideEqualsStepping()
    {
        for (const Solver* solver : solvers()) {
            QVERIFY(holdsOnEveryGrid([solver](const TilingKind& kind) {
                const Design design = anyBool() ? anyMazeOn(kind) : anyLevel();
                const Network network(design);
                const Route route = routeOf(design);
                RC_PRE(route.start && network.exists(route.start.value_or(Cell{})));
                Recording run = recordSolving(network, route, *solver);
                RC_ASSERT(run.path == solve(network, route, *solver).path);
                checkSeeking(std::move(run));
            }));
        }
    }

    static void keyframesAgreeWithPlayingThrough()
    {
        Maze maze(300, 300);
        const auto recording = std::make_shared<const Recording>(recordGeneration(maze, {.seed = 1}));
        QCOMPARE_GT(recording->keyframes.size(), 2U);
        Player player(recording);
        for (const std::int64_t step :
             {recording->steps, std::int64_t{70'001}, std::int64_t{150'000}, std::int64_t{3}}) {
            RunState played = recording->keyframes.front();
            playForward(*recording, played, step);
            while (!player.seek(step, 1000))
                QVERIFY(player.step() != step);
            QVERIFY(player.state() == played);
        }
    }

    static void runsToDeadEndsAndExplainsThem()
    {
        // East, south and west lead into the corner at (1, 0).
        Maze maze(2, 3);
        const std::vector<Side> choices{Direction::East, Direction::South, Direction::West};
        Player player(std::make_shared<const Recording>(recordGeneration(maze, {.choices = choices})));
        QCOMPARE(player.nextDeadEnd(), 3);
        QCOMPARE(player.endOfBacktrack(), 4);
        player.seek(4);
        QCOMPARE(player.sentence(), "No unvisited neighbours at (1, 0): pop (1, 1)");
        QCOMPARE(player.state().backtracks, 1);
        QVERIFY(player.litLines().contains(9));
        QVERIFY(!player.litLines().contains(5));
        QCOMPARE(player.nextDeadEnd(), player.recording().steps);
    }
};

} // namespace mazewright::test

#include "player_test.moc"
