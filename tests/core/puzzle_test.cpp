#include "core/edit/drawing.h"
#include "core/edit/entrances.h"
#include "core/generate/book.h"
#include "core/generate/rework.h"
#include "core/model/random.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class PuzzleTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<PuzzleTest>("puzzle");

    static std::int64_t effortWith(Design design, const GenerateOptions& options)
    {
        generate(asMaze(design), options);
        return effortOf(design).value();
    }

    /// The solution of a backtracker's maze that has one of that length, locked in a blank maze.
    static Maze withLockedRoute(std::int64_t moves, std::uint64_t& seed)
    {
        for (Maze carved(12, 12);;) {
            carved.generate(seed++);
            const Solution route = solve(Network(carved), routeOf(carved));
            if (route.length() != moves)
                continue;
            Maze maze(12, 12);
            for (std::size_t next = 1; next < route.path.size(); ++next)
                maze.connectRooms(route.path[next - 1], route.path[next]);
            lockPassages(maze, maze.bounds());
            return maze;
        }
    }

private slots:
    static void effortCountsTheStepsBack()
    {
        // East comes first on a tie, and leads three rooms astray.
        const Maze maze = mazeOf("+---+---+---+\n| S         |\n+   +---+   +\n|       |   |\n+---+   "
                                 "+---+\n|         G |\n+---+---+---+\n");
        QCOMPARE(effortOf(maze), 2 * 3 + 4);
        const Decoys decoys = decoysAlong(Network(maze), solve(Network(maze), routeOf(maze)).path);
        QVERIFY(decoys.count == 1);
        QVERIFY(decoys.longestGap == 4);
    }

    static void easyAndHardLieOutsideTheUsual()
    {
        for (const TilingKind* kind : tilings()) {
            for (const int side : {10, 20, 40}) {
                const Design blank = blankMaze(*kind, {kind->hasColumns ? side : side / 2 + 2, side});
                std::vector<std::int64_t> usual(200);
                for (std::size_t seed = 0; seed < usual.size(); ++seed)
                    usual[seed] = effortWith(blank, {.seed = seed});
                std::ranges::sort(usual);
                for (std::uint64_t seed = 0; seed < 3; ++seed) {
                    QCOMPARE_LT(effortWith(blank, {.seed = seed, .difficulty = Difficulty::Easy}), usual[20]);
                    const std::int64_t medium =
                        effortWith(blank, {.seed = seed, .difficulty = Difficulty::Medium});
                    QVERIFY(medium > usual[20]);
                    QVERIFY(medium < usual[190]);
                    QCOMPARE_GT(effortWith(blank, {.seed = seed, .difficulty = Difficulty::Hard}),
                                isRound(*kind) ? medium : usual[190]);
                }
            }
        }
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            QCOMPARE_LT(effortWith(Maze(20, 20), {.seed = seed, .difficulty = Difficulty::Easy}), 88);
            QCOMPARE_GT(effortWith(Maze(20, 20), {.seed = seed, .difficulty = Difficulty::Hard}), 300);
        }
    }

    static void reworkingKeepsLocksLoopsAndRegions()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            const Design before = anyMazeOn(kind);
            const std::optional<std::int64_t> effort = effortOf(before);
            const bool isHarder = anyBool();
            Design after = before;
            Maze& maze = asMaze(after);
            const std::int64_t wanted = effort.value_or(0) + (isHarder ? 2 : -2);
            reworkTo(maze,
                     isHarder ? EffortRange{wanted, 1000} : EffortRange{0, std::max<std::int64_t>(wanted, 0)},
                     {anySeed(), {}, anyMirror().on(maze.tiling())});
            RC_ASSERT((isHarder ? effortOf(after) >= effort : effortOf(after) <= effort));
            RC_ASSERT(surveyOf(after).regions == surveyOf(before).regions);
            RC_ASSERT(surveyOf(after).loops == surveyOf(before).loops);
            forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
                RC_ASSERT(!maze.isLocked(wall) || maze.isOpen(wall) == asMaze(before).isOpen(wall));
            });
        }));
    }

    static void decoysGrowAllAlongALockedRoute()
    {
        std::uint64_t routeSeed = 0;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            Maze maze = withLockedRoute(40, routeSeed);
            generate(maze, {&decoys::entry, seed});
            const Solution solution = solve(Network(maze), routeOf(maze));
            const Decoys decoys = decoysAlong(Network(maze), solution.path);
            QVERIFY(surveyOf(maze).isPerfect());
            QVERIFY(solution.length() == 40);
            QCOMPARE_GE(decoys.count, 8);
            QCOMPARE_LE(decoys.longestGap, 12);
        }
    }

    static void entrancesFollowTheirMarkers()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyBlankOn(kind);
            Maze& maze = asMaze(design);
            openEntrances(maze);
            RC_ASSERT(hasEntrances(maze));
            Markers markers = maze.markers();
            markers.start = anyRoom(maze.tiling());
            placeMarkers(design, markers);
            for (const Cell room : roomsWithOpenings(maze))
                RC_ASSERT(room == markers.start || room == markers.goals.front());
            const Design followed = design;
            openEntrances(maze);
            RC_ASSERT(design == followed);
            closeEntrances(maze);
            RC_ASSERT(roomsWithOpenings(maze).empty());
        }));
    }

    static void twoGapsAreTheEndsUntilAMarkerMoves()
    {
        Maze maze(4, 4);
        maze.generate(1);
        maze.setOpen({{0, 2}, Direction::North}, true);
        QVERIFY(routeOf(maze).start == Cell{});
        maze.setOpen({{2, 0}, Direction::West}, true);
        QVERIFY(routeOf(maze).start == (Cell{0, 2}));
        QVERIFY(routeOf(maze).goals == (std::vector<Cell>{{2, 0}}));
        maze.setMarkers({Cell{1, 1}, {{3, 3}}});
        QVERIFY(routeOf(maze).start == (Cell{1, 1}));
    }

    static void anyTitleIsReadBack()
    {
        for (const char* title : {"end", "\"a\"", ": b ", "two\nlines", "mazewright: 9", "+---+ | # é"}) {
            for (const TilingKind* kind : tilings()) {
                Design design = blankMaze(*kind, {2, 2});
                asMaze(design).setTitle(title);
                generate(asMaze(design), {.seed = 1, .difficulty = Difficulty::Hard});
                QVERIFY2(readDesign(textOf(design, "maze")).design == design, title);
            }
        }
    }

    static void aBookRisesInEffortAndIsTheSameEachTime()
    {
        const BookOptions options{.count = 8, .grid = nullptr, .seed = 5};
        Maze own(6, 6);
        QVERIFY_THROWS_EXCEPTION(Error, ownBookMaze(own));
        own.generate(1);
        const std::vector<BookMaze> book = planBook(options, {ownBookMaze(own)});
        QVERIFY(book.size() == 9);
        QVERIFY(std::ranges::is_sorted(book, {}, &BookMaze::effort));
        QVERIFY(std::ranges::equal(book, planBook(options, {ownBookMaze(own)}), {}, &BookMaze::design,
                                   &BookMaze::design));
        for (const BookMaze& maze : book) {
            QVERIFY(hasEntrances(asMaze(maze.design)));
            QVERIFY(effortOf(maze.design) == maze.effort);
            QVERIFY(surveyOf(maze.design).isPerfect());
        }
    }
};

} // namespace mazewright::test

#include "puzzle_test.moc"
