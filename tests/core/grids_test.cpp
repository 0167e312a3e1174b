#include "core/check/analysis.h"
#include "core/edit/drawing.h"
#include "core/edit/patch.h"
#include "core/edit/repair.h"
#include "core/edit/transform.h"
#include "core/run/player.h"
#include "tests/core/arbitrary.h"

#include <QSize>

namespace mazewright::test {

/// Mazes behave alike on every grid.
class GridsTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<GridsTest>("grids");

    static std::vector<const Generator*> ableGenerators()
    {
        std::vector<const Generator*> able;
        std::ranges::copy_if(generators(), std::back_inserter(able),
                             [](const Generator* generator) { return generator->shapes == Shapes::Any; });
        return able;
    }

    static Design generated(std::string_view grid, Size size, std::string_view algorithm, std::uint64_t seed)
    {
        Design design = blankMaze(tilingNamed(grid), size);
        generate(asMaze(design), {.generator = &generatorNamed(algorithm), .seed = seed});
        return design;
    }

    static Design withFreeWalls(Design design, bool open)
    {
        Maze& maze = asMaze(design);
        forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
            if (maze.isInner(wall) && !maze.isLocked(wall))
                maze.setOpen(wall, open);
        });
        maze.setOrigin({});
        return design;
    }

    static double chiSquare(const std::map<std::string, int>& counts, int outcomes, int each)
    {
        double sum = each * (outcomes - static_cast<double>(counts.size()));
        for (const auto& [outcome, count] : counts)
            sum += 1.0 * (count - each) * (count - each) / each;
        return sum;
    }

private slots:
    static void generatorsKeepLocksAndShapesAndAddNoLoop()
    {
        QCOMPARE(ableGenerators().size(), 8U);
        for (const Generator* generator : ableGenerators()) {
            QVERIFY(holdsOnEveryGrid([generator](const TilingKind& kind) {
                const Design before = anyBool() ? anyBlankOn(kind) : anyMazeOn(kind);
                const GenerateOptions options{.generator = generator, .seed = anySeed()};
                Design after = before;
                generate(asMaze(after), options);
                RC_ASSERT(withFreeWalls(after, false) == withFreeWalls(before, false));
                RC_ASSERT(surveyOf(after).loops == surveyOf(withFreeWalls(before, false)).loops);
                RC_ASSERT(surveyOf(after).regions == surveyOf(withFreeWalls(before, true)).regions);

                const CarvedRun run = CarvedRun::record(asMaze(before), options);
                Player player(run.recording);
                player.seek(run.recording->steps);
                Design replayed = player.state().carved.value();
                asMaze(replayed).setOrigin(asMaze(after).origin());
                RC_ASSERT(run.result == asMaze(after));
                RC_ASSERT(replayed == after);
            }));
        }
    }

    static void aMirrorIsKeptOrRefused()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyBlankOn(kind);
            Maze& maze = asMaze(design);
            const GenerateOptions options{
                .generator = *rc::gen::elementOf(ableGenerators()), .seed = anySeed(), .mirror = anyMirror()};
            if (options.mirror.on(maze.tiling()) != options.mirror) {
                RC_ASSERT_THROWS_AS(generate(maze, options), Error);
                return;
            }
            const GenerateReport report = generate(maze, options);
            forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
                for (const Edge image : options.mirror.images(wall, maze.tiling()))
                    RC_ASSERT(maze.isOpen(image) == maze.isOpen(wall));
            });
            RC_ASSERT(surveyOf(design).regions == surveyOf(withFreeWalls(design, true)).regions);
            RC_ASSERT(surveyOf(design).loops == report.forcedLoops);
        }));
    }

    static void deadEndsAreThoseOfTheRealAlgorithms()
    {
        // In percent, from an independent program.
        const std::map<std::string_view, std::array<double, 4>> shares{{"hex", {10.1, 33.8, 40.5, 32.2}},
                                                                       {"triangle", {9.9, 25.7, 28.0, 24.9}},
                                                                       {"round", {10.1, 30.6, 35.9, 29.5}}};
        for (const auto& [grid, expected] : shares) {
            for (std::size_t at = 0; const char* algorithm : {"backtracker", "kruskal", "prim", "wilson"}) {
                const Survey shape =
                    surveyOf(generated(grid, {grid == "round" ? 100 : 200, 200}, algorithm, 1));
                const double share =
                    100.0 * static_cast<double>(shape.deadEnds) / static_cast<double>(shape.places);

                QCOMPARE_LT(std::abs(share - expected.at(at++)), 1.0);
            }
        }
    }

    static void wilsonIsUniformAndPrimIsNot_data()
    {
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QSize>("size");
        // By Kirchhoff's theorem, and what chi-square is above once in a thousand times with one degree
        // fewer.
        QTest::addColumn<int>("trees");
        QTest::addColumn<double>("limit");
        QTest::newRow("hex") << "hex" << QSize(3, 2) << 55 << 91.9;
        QTest::newRow("triangle") << "triangle" << QSize(5, 2) << 35 << 65.2;
        QTest::newRow("round") << "round" << QSize(0, 2) << 320 << 402.8;
    }

    static void wilsonIsUniformAndPrimIsNot()
    {
        QFETCH(const QString, grid);
        QFETCH(const QSize, size);
        QFETCH(const int, trees);
        QFETCH(const double, limit);
        constexpr int each = 30;
        const auto measure = [&](std::string_view algorithm) {
            std::map<std::string, int> counts;
            for (int seed = 0; seed < trees * each; ++seed) {
                Design design = generated(grid.toStdString(), {size.height(), size.width()}, algorithm,
                                          static_cast<std::uint64_t>(seed));
                asMaze(design).setOrigin({});
                ++counts[textOf(design, "maze")];
            }

            return chiSquare(counts, trees, each);
        };
        QCOMPARE_LT(measure("wilson"), limit);
        QCOMPARE_GT(measure("prim"), limit);
    }

    static void aChoiceAmongFiveOrSixIsUniform()
    {
        // The middle of a round maze has six neighbours, and five once one is solid.
        for (const int choices : {5, 6}) {
            constexpr int each = 300;
            Design design = blankMaze(tilingNamed("round"), {2, 0});
            asMaze(design).setSolid({1, 2}, choices == 5);
            std::map<std::string, int> counts;
            for (int seed = 0; seed < choices * each; ++seed) {
                Player player(
                    CarvedRun::record(asMaze(design), {.seed = static_cast<std::uint64_t>(seed)}).recording);
                player.seek(1);
                QCOMPARE(player.lastStep().candidates.size(), static_cast<unsigned>(choices));
                ++counts[toText(player.current())];
            }
            // Once in a thousand times, at five degrees of freedom.
            QCOMPARE_LT(chiSquare(counts, choices, each), 20.5);
        }
    }

    static void everyEditIsUndoneAndRedone()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyMazeOn(kind);
            const Design before = design;
            const Tiling& tiling = tilingOf(before);
            Patch patch = Patch::record(design, [&](Design& target) {
                for (int edits = anyNumber(1, 6); edits > 0; --edits) {
                    const Mirror mirror = anyMirror().on(tiling);
                    const Edge wall = anyWall(tiling);
                    drawWall(asMaze(target), anyWall(tiling), anyBool(), mirror);
                    lockWall(asMaze(target), anyWall(tiling), anyBool(), mirror);
                    paintSolid(target, anyRoom(tiling), anyBool(), mirror);
                    carve(target, wall.first(), wall.second(), mirror);
                    placeMarkers(target, {anyRoom(tiling), {anyRoom(tiling)}});
                }
            });
            const Design after = design;
            patch.swapWith(design);
            RC_ASSERT(design == before);
            RC_ASSERT(asMaze(design).countUnvisited() == asMaze(before).countUnvisited());
            patch.swapWith(design);
            RC_ASSERT(design == after);
        }));
    }

    static void fixesAndBraidingWork()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyMazeOn(kind);
            Maze& maze = asMaze(design);
            unlockAll(maze, maze.bounds());
            maze.setMarkers({});
            connectRegions(maze);
            removeLoops(maze);
            RC_ASSERT(surveyOf(design).loops == 0);
            RC_ASSERT(surveyOf(design).regions == surveyOf(withFreeWalls(design, true)).regions);

            Design braided = anyBlankOn(kind);
            generate(asMaze(braided), {.seed = anySeed(), .braid = 1});
            RC_ASSERT(surveyOf(braided).deadEnds == surveyOf(withFreeWalls(braided, true)).deadEnds);
        }));
    }

    static void growingAndShrinkingAgainKeepsTheInside()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyBlankOn(kind);
            generate(asMaze(design), {.seed = anySeed()});
            asMaze(design).setOrigin({});
            const Size size = boardOf(design).size();
            const Design larger =
                resized(design, {size.rows + anyNumber(0, 3), size.cols + anyNumber(0, 3)}, {});
            RC_ASSERT(resized(larger, size, {}) == design);
            const Design smaller = resized(design, {kind.minSide, 1}, {});
            RC_ASSERT(markedCells(boardOf(smaller).markers()).size() == 2U);
        }));
    }

    static void whatIsSavedIsReadBack()
    {
        QVERIFY(holdsOnEveryGrid([](const TilingKind& kind) {
            Design design = anyMazeOn(kind);
            if (anyBool())
                generate(asMaze(design),
                         {.seed = anySeed(), .braid = 0.5, .mirror = anyMirror().on(tilingOf(design))});
            const std::string text = textOf(design, "maze");
            RC_ASSERT(readDesign(text).design == design);
            if (!tilingOf(design).isSquare())
                RC_ASSERT(refusalOf(text.substr(0, static_cast<std::size_t>(anyNumber(
                                                       14, static_cast<int>(text.size()) - 2)))) != "read");
        }));
    }

    static void theFixturesOfVersion2Open()
    {
        for (const char* grid : {"hex", "triangle", "round"}) {
            const std::string text = contentOf(fixturePath(QString("versions/2-%1.maze").arg(grid)));
            const Design design = readDesign(text).design;
            QVERIFY(tilingOf(design).kind().id == grid);
            QVERIFY(surveyOf(design).isPerfect());
            QVERIFY(hasLocks(asMaze(design)));
            QCOMPARE(textOf(design, "maze"), text);
        }
    }

    static void aDamagedFileNamesItsLineAndCause()
    {
        const auto refusal = [](const std::string& body) {
            return refusalOf("mazewright: 2\ngrid: " + body);
        };
        QCOMPARE(refusal("hex 1 2\nrow 0: se nw\nend\n"), "read");
        QCOMPARE(refusal("oval 1 2\n"),
                 "2:7: expected one of the grids hex, triangle, round, but here is \"oval\"");
        QCOMPARE(refusal("hex 1 9999\n"),
                 "2:13: expected a number of columns from 1 to 2048, but here is \"9999\"");
        QCOMPARE(refusal("hex 1 2\nrow 0: se -\nend\n"),
                 "3:11: expected side nw of (0, 1) to be open, as it is from (0, 0), but here is \"-\"");
        QCOMPARE(refusal("hex 1 2\nrow 0: -\nend\n"), "3:9: expected 2 rooms in this row, and it has 1");
        QVERIFY(refusal("hex 1 2\nrow 0: e -\nend\n").ends_with("n, ne, se, s, sw or nw, but here is \"e\""));
        QVERIFY(refusal("hex 2 1\nrow 1: -\nend\n").starts_with("3:5: expected \"row 0:\""));
        QVERIFY(refusal("round 2\nring 0: -\nring 1: - - - - - -\nstart: 0,3\nend\n")
                    .starts_with("5:10: expected a place from 0 to 0"));
    }

    static void whatNeedsSquaresIsRefusedWithItsReason()
    {
        for (const TilingKind* kind : tilings().subspan(1)) {
            Design design = blankMaze(*kind, {4, 4});
            QVERIFY_THROWS_EXCEPTION(Error,
                                     generate(asMaze(design), {.generator = &generatorNamed("eller")}));
            QVERIFY_THROWS_EXCEPTION(Error, turned(design, Turn::Clockwise));
            QVERIFY_THROWS_EXCEPTION(Error, toMaze(design));
            for (const Format* format : formats().subspan(1))
                QVERIFY_THROWS_EXCEPTION(Error, toText(design, *format));
        }
    }
};

} // namespace mazewright::test

#include "grids_test.moc"
