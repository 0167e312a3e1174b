#include "core/check/analysis.h"
#include "core/edit/drawing.h"
#include "core/edit/entrances.h"
#include "core/edit/patch.h"
#include "core/edit/stroke.h"
#include "core/edit/transform.h"
#include "core/model/random.h"
#include "core/notation/outline_text.h"
#include "core/picture/smooth_shape.h"
#include "core/run/player.h"
#include "core/solve/route.h"
#include "core/tiling/smooth_tiling.h"
#include "tests/core/arbitrary.h"

#include <numbers>

namespace mazewright::test {

/// Mazes that follow a true outline.
class SmoothTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<SmoothTest>("smooth");

    static constexpr int pixelsPerRoom = 8;

    /// `depth` says how far inside the shape a point is.
    static Maze shaped(const TilingKind& kind, Size size, const std::function<double(Point)>& depth,
                       std::optional<int> linesOfText = {})
    {
        const Point span = makeTiling(kind, size)->extent().high;
        Raster<std::uint8_t> greys({size.rows * pixelsPerRoom, size.cols * pixelsPerRoom});
        for (const Cell pixel : greys.bounds()) {
            const Point point{(pixel.col + 0.5) * span.x / greys.size().cols,
                              (pixel.row + 0.5) * span.y / greys.size().rows};
            greys[pixel] =
                static_cast<std::uint8_t>(255 * std::clamp(0.5 - depth(point) * pixelsPerRoom, 0.0, 1.0));
        }
        return smoothMaze(std::move(greys), kind, size, linesOfText);
    }

    static constexpr Point hub{7, 7};
    static double depthInWasher(Point point)
    {
        return std::min(6.7 - distanceBetween(point, hub), distanceBetween(point, hub) - 2.2);
    }
    static Maze washer(std::string_view grid) { return shaped(tilingNamed(grid), {14, 16}, depthInWasher); }

    /// Bars of any width, some dark and some light: so with limbs, threads, slits, holes and loose parts.
    static Maze anySmoothMaze()
    {
        Random random(anySeed());
        const auto anyPoint = [&random] {
            return Point{random.between(0, 140) / 10.0, random.between(0, 140) / 10.0};
        };
        struct Bar {
            Curve line;
            double radius;
            bool isDark;
        };
        std::vector<Bar> bars(5);
        for (Bar& bar : bars)
            bar = {{anyPoint(), anyPoint()}, random.between(1, 20) / 10.0, random.below(3) != 0};
        const Point body = anyPoint();
        const auto depthAt = [&](Point point) {
            double depth = -1;
            for (const Bar& bar : bars) {
                const double inBar = bar.radius - bar.line.distanceTo(point);
                depth = bar.isDark ? std::max(depth, inBar) : std::min(depth, -inBar);
            }
            return std::max(depth, 3 - distanceBetween(point, body));
        };
        return shaped(tilingNamed(anyBool() ? "square" : "hex"), {14, 15}, depthAt,
                      anyBool() ? std::nullopt : std::optional(anyNumber(1, 2)));
    }

    static void forEachSide(const Maze& maze, const std::function<void(Cell, Side)>& visit)
    {
        for (const Cell room : maze.bounds()) {
            for (const Side side : sidesOfRoom(maze, room))
                visit(room, side);
        }
    }

    static Maze withOutline(const Maze& plain, const std::string& lines)
    {
        const Text text(lines);
        OutlineReader reader;
        for (int line = 0; line < text.lineCount(); ++line) {
            if (Field field(text, line, text.line(line)); !reader.read(field, plain))
                throw field.unexpected("outline");
        }
        return reader.appliedTo(plain);
    }

    static std::string refusalBy(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const Error& error) {
            return error.what();
        }
        return "done";
    }

private slots:
    static void versionThreeOpens()
    {
        const std::string saved = contentOf(fixturePath("versions/3-smooth.maze"));
        QVERIFY(mazeOf(saved).tiling().isSmooth());
        QVERIFY(surveyOf(mazeOf(saved)).isPerfect());
        QCOMPARE(textOf(mazeOf(saved), "maze"), saved);
        QVERIFY_THROWS_EXCEPTION(Error, resized(mazeOf(saved), {20, 20}, {}));
    }
    static void theOuterWallIsTheOutlineAndItsHole()
    {
        for (const std::string_view grid : {"square", "hex"}) {
            const Maze maze = washer(grid);
            double length = 0;
            forEachSide(maze, [&](Cell room, Side side) {
                if (maze.isInner(maze.tiling().wallAt(room, side)))
                    return;
                const Curve wall = maze.tiling().curveAt(room, side);
                length += wall.length();
                for (const double share : {0.0, 0.3, 0.5})
                    QCOMPARE_LT(std::abs(depthInWasher(wall.pointAt(share))), 0.04);
            });
            QCOMPARE_LT(std::abs(length - 2 * std::numbers::pi * (6.7 + 2.2)), 0.3);
            QVERIFY(!hasLocks(maze));
        }
    }

    static void everyShapeIsOnePerfectMazeWithWidePassages()
    {
        QVERIFY(rc::check([] {
            const Maze blank = anySmoothMaze();
            const Generator* generator =
                *rc::gen::suchThat(rc::gen::elementOf(std::vector(generators().begin(), generators().end())),
                                   [](const Generator* any) { return any->shapes == Shapes::Any; });
            const CarvedRun run = CarvedRun::record(blank, {.generator = generator, .seed = anySeed()});
            Maze maze = run.result;
            RC_ASSERT(survey(Network(maze)).isPerfect());

            Player player(run.recording);
            player.seek(run.recording->steps);
            Design replayed = player.state().carved.value();
            asMaze(replayed).setOrigin(maze.origin());
            RC_ASSERT(asMaze(replayed) == maze);

            RC_ASSERT(openEntrances(maze) == 0);
            RC_ASSERT(analyse(maze, {}).solution.length() > 0);
            const Tiling& tiling = maze.tiling();
            forEachSide(maze, [&](Cell room, Side side) {
                const Curve wall = tiling.curveAt(room, side);
                if (maze.isOpen(tiling.wallAt(room, side)))
                    RC_ASSERT(distanceBetween(wall.from, wall.to) >= narrowestPassageOf(tiling.kind()));
            });
        }));
    }

    static void aPointFindsTheRoomAndTheWallThatAreDrawnThere()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anySmoothMaze();
            const Tiling& tiling = maze.tiling();
            forEachSide(maze, [&](Cell room, Side side) {
                RC_ASSERT(tiling.roomAt(tiling.centreOf(room)) == room);
                const Edge edge = tiling.wallAt(room, side);
                const Curve wall = tiling.curveAt(room, side);
                RC_ASSERT(nearestWall(wall.middle(), tiling) == edge);
                RC_ASSERT(tiling.blockRound(Box::round(wall.middle(), 0)).contains(room));
                if (!maze.isInner(edge))
                    return;
                // Just to the right of a wall is its room, so no other wall lies over it.
                const Point along = wall.to - wall.from;
                for (const double share : {0.2, 0.5, 0.8})
                    RC_ASSERT(tiling.roomAt(wall.pointAt(share) + Point{-along.y, along.x} * 0.001) == room);
            });
        }));
    }

    static void theTextKeepsEveryWallInItsPlace()
    {
        QVERIFY(rc::check([] {
            Maze maze = anySmoothMaze();
            maze.generate(anySeed());
            openEntrances(maze);
            maze.setSolid(anyCell(maze.size()), true);
            const Maze plain = mazeOf(textOf(plainMazeOf(maze), "maze"));
            const Maze read = mazeOf(textOf(maze, "maze"));
            RC_ASSERT(read == maze);
            RC_ASSERT(!(plain == maze));
            forEachSide(maze, [&](Cell room, Side side) {
                RC_ASSERT(read.tiling().curveAt(room, side).middle() ==
                          maze.tiling().curveAt(room, side).middle());
            });
        }));
    }

    static void badOutlinesAndSizesAreRefused()
    {
        const auto refusalOfLines = [](const Maze& plain, const std::string& lines) {
            return QString::fromStdString(refusalBy([&] { withOutline(plain, lines); }));
        };
        const Maze plain(4, 4);
        const std::string triangle = "outline: 0,0 4,0 2,4";
        QCOMPARE(refusalOfLines(plain, triangle), "done");
        for (const char* lines : {"outline:", "outline: 0,0 1,1", "outline: 0,0 9,0 2,2",
                                  "outline: 0,0 nan,0 2,2", "outline: 0,0 -1,0 2,2", "outline: 0,0 1,0 2"})
            QVERIFY2(refusalOfLines(plain, lines).contains("a number from 0 to 4"), lines);
        QVERIFY(refusalOfLines(plain, "outline: 1,1 1,1 1,1").contains("unlike the one before"));
        QVERIFY(refusalOfLines(plain, "filled: 1,1").contains("needs an outline"));
        QVERIFY(refusalOfLines(Maze(301, 300), triangle).contains("at most 90000"));
        QVERIFY(refusalOfLines(blankMaze(tilingNamed("round"), {4, 0}), triangle)
                    .contains("square or hexagonal"));
        std::string endless = "outline:";
        for (std::size_t point = 0; point <= SmoothLimits::points; ++point)
            endless += point % 2 == 0 ? " 0,0" : " 1,1";
        QVERIFY(refusalOfLines(plain, endless).contains("at most 60000 points"));
        QVERIFY_THROWS_EXCEPTION(Error, pixelsForSmoothMaze(square_tiling::entry, {10, 1001}));
        QVERIFY_THROWS_EXCEPTION(Error, shaped(square_tiling::entry, {5, 5}, [](Point) { return -1.0; }));
    }

    static void aThinRingIsNotCutThrough()
    {
        for (const double radius : {4.0, 4.3, 4.6, 4.9, 5.2, 5.5}) {
            Maze ring = shaped(square_tiling::entry, {14, 14}, [radius](Point point) {
                return 0.55 - std::abs(distanceBetween(point, {7, 7}) - radius);
            });
            setInnerWalls(ring, true);
            // It is whole if it stays in one piece without any one room.
            for (const Cell room : ring.bounds()) {
                Maze cut = ring;
                cut.setSolid(room, true);
                QVERIFY(survey(Network(cut)).main.size >= countRooms(ring) - 2);
            }
        }
    }

    static void wallsOffTheOutlineAreCounted()
    {
        const Maze disc = shaped(square_tiling::entry, {14, 14},
                                 [](Point point) { return 6 - distanceBetween(point, {7, 7}); });
        QCOMPARE(countCuts(disc.tiling()), 0);
        Maze notched = plainMazeOf(disc);
        for (const Cell room : Rect{0, 7, 7, 8})
            notched.setSolid(room, true);
        const std::span<const Ring> rings = disc.tiling().outlineRings();
        QVERIFY(countCuts(*makeSmoothTiling(notched, {rings.begin(), rings.end()})) > 0);
    }

    static void theSmallestShapesAreMazesToo()
    {
        for (const std::string_view grid : {"square", "hex"}) {
            for (const Size size : {Size{1, 1}, Size{1, 5}, Size{5, 1}, Size{2, 2}}) {
                Maze maze = shaped(tilingNamed(grid), size, [](Point) { return 1.0; });
                maze.generate(1);
                QVERIFY(survey(Network(maze)).isPerfect());
            }
        }
    }

    static void editsAreUndoneOrRefused()
    {
        for (const std::string_view grid : {"square", "hex"}) {
            Design design = washer(grid);
            asMaze(design).generate(5);
            const Design before = design;
            const Rect all = boardOf(design).bounds();
            const std::vector<std::function<void(Design&)>> edits{
                [all](Design& edited) { clearArea(edited, all); },
                [all](Design& edited) { cutArea(edited, all); },
                [all](Design& edited) {
                    for (const Cell cell : all)
                        paintSolid(edited, cell, cell.row % 2 == 0, {});
                }};
            for (const auto& edit : edits) {
                Patch patch = Patch::record(design, edit);
                QVERIFY(!(design == before));
                QVERIFY(!asMaze(design).isRoom({0, 0}));
                patch.swapWith(design);
                QVERIFY(design == before);
            }
            const std::vector<std::function<void()>> refused{
                [&] { turned(design, Turn::FlipLeftRight); }, [&] { extract(design, all); },
                [&] { textOf(design, "blocks"); },
                [&] { generate(asMaze(design), {.mirror = {true, false}}); },
                [&] { asMaze(design).generate(1, "eller"); }};
            for (const auto& work : refused)
                QVERIFY2(refusalBy(work).find("smooth") != std::string::npos, refusalBy(work).c_str());
        }
    }
};

} // namespace mazewright::test

#include "smooth_test.moc"
