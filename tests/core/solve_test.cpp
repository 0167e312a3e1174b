#include "core/solve/solver.h"
#include "core/solve/walker.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class SolveTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<SolveTest>("solve");

    /// By relaxing every link until nothing changes, which shares no code with the solvers.
    static std::optional<std::int64_t> shortestByBruteForce(const Maze& maze, const Route& route)
    {
        std::vector<Portal> links = maze.markers().portals;
        forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
            if (maze.isOpen(wall))
                links.push_back({wall.first(), wall.second()});
        });
        std::erase_if(links, [&maze](Portal link) { return maze.isSolid(link.a) || maze.isSolid(link.b); });
        if (!route.start || maze.isSolid(*route.start))
            return std::nullopt;
        std::set<Cell> reached{*route.start};
        for (std::int64_t moves = 0; moves < maze.size().area(); ++moves) {
            if (std::any_of(route.goals.begin(), route.goals.end(),
                            [&](Cell goal) { return reached.contains(goal); }))
                return moves;
            const std::set<Cell> before = reached;
            for (const auto& [a, b] : links) {
                if (before.contains(a) || before.contains(b))
                    reached.insert({a, b});
            }
        }
        return std::nullopt;
    }

private slots:
    static void solversFindRealPaths()
    {
        for (const Solver* solver : solvers()) {
            QVERIFY(holdsOnEveryGrid([solver](const TilingKind& kind) {
                const Design design = anyMazeOn(kind);
                const Maze& maze = asMaze(design);
                const Route route = routeOf(design);
                const Solution solution = solve(Network(design), route, *solver);
                const auto shortest = shortestByBruteForce(maze, route);
                if (solver->id != "dfs" && solver->id != "wall-follower")
                    RC_ASSERT(solution.length() == shortest);
                RC_ASSERT(solution.outcome == Outcome::Circling || solution.path.empty() == !shortest);
                for (std::size_t next = 1; next < solution.path.size(); ++next) {
                    const auto [a, b] = std::minmax(solution.path[next - 1], solution.path[next]);
                    const auto wall = maze.tiling().wallBetween(a, b);
                    const auto& portals = maze.markers().portals;
                    RC_ASSERT((wall && maze.isPassage(*wall)) ||
                              std::count(portals.begin(), portals.end(), Portal{a, b}) == 1);
                }
            }));
        }
    }

    static void theWallFollowerSolvesPerfectMazesAndKnowsWhenItCircles()
    {
        Maze perfect(12, 12);
        perfect.generate(4);
        const Solver& follower = solverNamed("wall-follower");
        QVERIFY(solve(Network(perfect), routeOf(perfect), follower).path ==
                solve(Network(perfect), routeOf(perfect)).path);

        Maze hall(3, 3);
        setInnerWalls(hall, true);
        QVERIFY(solve(Network(hall), {Cell{0, 0}, {{1, 1}}}, follower).outcome == Outcome::Circling);
    }

    static void anOverpassIsNoJunction()
    {
        Level level = levelFrom("X + X\n+ . +\nX + X\n");
        level.setMarkers({});
        const Network network(level);
        for (const Solver* solver : solvers()) {
            QVERIFY(solve(network, {Cell{0, 1}, {{2, 1}}}, *solver).length() == 2);
            QVERIFY(solve(network, {Cell{1, 0}, {{1, 2}}}, *solver).length() == 2);
            QVERIFY(solve(network, {Cell{0, 1}, {{1, 0}}}, *solver).path.empty());
        }
        QCOMPARE(survey(network).regions, 2);
    }

    static void openingsStandInForMarkers()
    {
        const Route route = routeOf(mazeOf("+--+  +\n|     |\n+  +--+\n|      \n+--+--+\n"));
        QVERIFY(!route.assumed);
        QVERIFY(route.start == (Cell{0, 1}));
        QVERIFY(route.goals == (std::vector<Cell>{{1, 1}}));
    }

    static void surveyCounts()
    {
        const Survey shape = surveyOf(mazeOf("+-+-+-+-+\n|   |   |\n+ + +-+-+\n|     | |\n+-+-+-+-+\n"));
        QCOMPARE(shape.passages, 6);
        QCOMPARE(shape.loops, 1);
        QCOMPARE(shape.regions, 3);
        QCOMPARE(shape.deadEnds, 3);
        QCOMPARE(shape.unreachable, 3);
    }

    static void aWalkerFollowsLinksAndPortalsAndEats()
    {
        const Design level = levelFrom("X X X X X X X\n+ . n X + . +\nX X X X X X X\n");
        Walker walker(level, routeOf(level));
        QVERIFY(!walker.move(Direction::North));
        QVERIFY(walker.move(Direction::East));
        QVERIFY(walker.move(Direction::West));
        QVERIFY(walker.position() == (Cell{1, 6}));
        QVERIFY(walker.pelletsLeft() == 2);
        QVERIFY(walker.move(Direction::West));
        QVERIFY(walker.move(Direction::West));
        QVERIFY(walker.hasWon());
    }
};

} // namespace mazewright::test

#include "solve_test.moc"
