#include "core/edit/drawing.h"
#include "core/edit/patch.h"
#include "core/edit/transform.h"
#include "core/generate/hidden_picture.h"
#include "core/run/player.h"
#include "core/solve/solver.h"
#include "tests/core/arbitrary.h"

#include <set>

namespace mazewright::test {

class HiddenPictureTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<HiddenPictureTest>("hidden_picture");

    static const TilingKind& anyGrid() { return anyBool() ? square_tiling::entry : hex_tiling::entry; }

    /// Blots and thin strokes, which may touch the border or lie apart.
    static Maze anyRoute()
    {
        Maze maze = blankMaze(anyGrid(), {anyNumber(4, 16), anyNumber(4, 16)});
        std::set<Cell> dark{anyCell(maze.size())};
        for (int blots = anyNumber(0, 5); blots > 0; --blots)
            std::ranges::copy(anyRect(maze.size()), std::inserter(dark, dark.end()));
        hidePicture(maze, [&dark](Cell room) { return dark.contains(room); }, anySeed());
        return maze;
    }

    static double shareOnSolution(const Maze& maze, const std::function<bool(Cell)>& isDark)
    {
        return static_cast<double>(std::ranges::count_if(shortestWay(maze), isDark)) /
               static_cast<double>(std::ranges::count_if(maze.bounds(), isDark));
    }

private slots:
    static void anyPictureGivesAPerfectMazeThatPlaysSavesAndIsEdited()
    {
        QVERIFY(rc::check([] {
            const Maze route = anyRoute();
            const CarvedRun run =
                CarvedRun::record(route, {.generator = &usualGeneratorFor(route), .seed = anySeed()});
            RC_ASSERT(surveyOf(run.result).isPerfect());
            for (const Solver* solver : solvers())
                RC_ASSERT(solve(Network(run.result), routeOf(run.result), *solver).path ==
                          shortestWay(route));

            Player player(run.recording);
            player.seek(run.recording->steps);
            RC_ASSERT(surveyOf(player.state().carved.value()).isPerfect());

            Design design = readDesign(textOf(run.result, "maze")).design;
            RC_ASSERT(asMaze(design) == run.result);
            RC_ASSERT(asMaze(resized(design, {20, 20}, {})).fillsAnswer());
            Patch patch = Patch::record(
                design, [](Design& edited) { drawWall(asMaze(edited), anyWall(tilingOf(edited)), false); });
            RC_ASSERT(shortestWay(design) == shortestWay(route));
            patch.swapWith(design);
            RC_ASSERT(asMaze(design) == run.result);
        }));
    }

    static void aRingAndItsDotAreDrawnAndLittleElse()
    {
        const auto isDark = [](Cell room) {
            const double radius = std::hypot(room.row - 21.5, room.col - 21.5);
            return radius < 5 || (radius > 12 && radius < 20);
        };
        for (const TilingKind* kind : {&square_tiling::entry, &hex_tiling::entry}) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                Maze maze = blankMaze(*kind, {44, 44});
                const double covered = hidePicture(maze, isDark, seed);
                generate(maze, {.generator = &usualGeneratorFor(maze), .seed = seed});
                QCOMPARE(shareOnSolution(maze, isDark), covered);
                QVERIFY(covered >= 0.85);
                QVERIFY(shareOnSolution(maze, std::not_fn(isDark)) < 0.1);
            }
        }
    }

    static void linksAreToldFromThePicture()
    {
        const std::vector<Cell> way{{1, 0}, {1, 1}, {1, 2}, {0, 2}, {0, 3}, {1, 3}, {1, 4}};
        const Grid<Code> parts = partsOfAnswer(Maze(3, 5), way);
        for (const Cell room : way)
            QCOMPARE(parts[room], room.col == 2 || room.col == 3 ? AnswerPart::picture : AnswerPart::link);
    }

    static void aStrokeOneRoomWideIsNotLost()
    {
        const auto isDark = [](Cell room) {
            return Rect{3, 3, 27, 27}.contains(room) && (room.row == 15 || room.col == 15);
        };
        Maze maze(30, 30);
        QVERIFY(hidePicture(maze, isDark, 1) >= 0.85);
    }

    static void whatCannotHideAPictureIsRefused()
    {
        Maze blank(10, 10);
        QVERIFY_THROWS_EXCEPTION(Error, hidePicture(blank, [](Cell) { return false; }, 1));
        QVERIFY_THROWS_EXCEPTION(Error, checkHiddenPicture(round_tiling::entry, {10, 10}));
        QVERIFY_THROWS_EXCEPTION(Error, checkHiddenPicture(square_tiling::entry, {10, 501}));
        QVERIFY_THROWS_EXCEPTION(Error, checkHiddenPicture(square_tiling::entry, {3, 10}));
    }

    static void versionThreeOpens()
    {
        const std::string saved = contentOf(fixturePath("versions/3-hidden.maze"));
        QVERIFY(mazeOf(saved).fillsAnswer());
        QCOMPARE(textOf(mazeOf(saved), "maze"), saved);
    }
};

} // namespace mazewright::test

#include "hidden_picture_test.moc"
