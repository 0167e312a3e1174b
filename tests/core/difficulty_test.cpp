#include "core/generate/shortfalls.h"
#include "core/model/words.h"
#include "tests/core/arbitrary.h"

#include <sstream>

namespace mazewright::test {

/// "Hard" means hard on the round grid too, and a maze that is not as it was asked for says so.
class DifficultyTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<DifficultyTest>("difficulty");

    static Design generatedOn(std::string_view grid, Size size, const GenerateOptions& options)
    {
        Design design = blankMaze(tilingNamed(grid), size);
        generate(asMaze(design), options);
        return design;
    }

    static std::string saidOf(std::string_view grid, Size size, const GenerateOptions& options)
    {
        return joined(shortfallsOf(asMaze(generatedOn(grid, size, options)), options), "; ");
    }

private slots:
    static void aHardRoundMazeHasALongSolutionAndManyDecoys()
    {
        for (const int rings : {5, 10, 20}) {
            std::vector<std::int64_t> moves;
            std::vector<std::int64_t> decoys;
            for (std::uint64_t seed = 0; seed < 200; ++seed) {
                const Challenge plain = challengeOf(generatedOn("round", {rings, 1}, {.seed = seed})).value();
                moves.push_back(plain.moves);
                decoys.push_back(plain.decoys);
            }
            std::ranges::sort(moves);
            std::ranges::sort(decoys);
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const GenerateOptions options{.generator = seed % 2 == 0 ? &backtracker::entry : &prim::entry,
                                              .seed = seed,
                                              .difficulty = Difficulty::Hard};
                const Design hard = generatedOn("round", {rings, 1}, options);
                QVERIFY(surveyOf(hard).isPerfect());
                QVERIFY(!hasLocks(asMaze(hard)));
                QVERIFY(shortfallsOf(asMaze(hard), options).empty());
                QCOMPARE_GE(challengeOf(hard).value().moves, moves[100]);
                QCOMPARE_GE(challengeOf(hard).value().decoys, decoys[180]);
            }
        }
    }

    static void aLargeRoundMazeGetsHardToo()
    {
        QCOMPARE(saidOf("round", {180, 1}, {.seed = 1, .difficulty = Difficulty::Hard}), "");
    }

    static void aHardRoundMazeKeepsLocksAndWhatLiesOutsideItsArea()
    {
        const auto property = [] {
            const Design before = anyMazeOn(round_tiling::entry);
            const Tiling& tiling = tilingOf(before);
            GenerateOptions options{.seed = anySeed(), .area = anyRect(tiling.size()), .mirror = anyMirror()};
            Design plain = before;
            generate(asMaze(plain), options);
            options.difficulty = Difficulty::Hard;
            Design hard = before;
            generate(asMaze(hard), options);
            RC_ASSERT(options.mirror.any() || surveyOf(hard).regions == surveyOf(plain).regions);
            forEachWallWithin(tiling, boardOf(before).bounds(), [&](Edge wall) {
                const bool isFree = !asMaze(before).isLocked(wall) &&
                                    (options.mirror.any() || (options.area->contains(wall.first()) &&
                                                              options.area->contains(wall.second())));
                RC_ASSERT(asMaze(hard).isLocked(wall) == asMaze(before).isLocked(wall));
                RC_ASSERT(isFree || asMaze(hard).isOpen(wall) == asMaze(plain).isOpen(wall));
            });
        };
        // Each case is a whole search. Under the sanitizers the usual hundred take over five minutes.
        rc::detail::TestParams fewCases = rc::detail::configuration().testParams;
        fewCases.maxSuccess = 15;
        const rc::detail::TestResult result =
            rc::detail::checkTestable(property, rc::detail::TestMetadata{}, fewCases);
        std::ostringstream report;
        rc::detail::printResultMessage(result, report);
        QVERIFY2(result.is<rc::detail::SuccessResult>(), report.str().c_str());
    }

    static void oneHugeDeadEndIsNotHard()
    {
        const Challenge least = leastOfHardRoundMaze(283);
        QVERIFY(difficultyOf(least, 283, round_tiling::entry) == Difficulty::Hard);
        QVERIFY(difficultyOf({540, 34, least.decoys}, 283, round_tiling::entry) == Difficulty::Medium);
    }

    static void whatIsNotAsAskedIsSaid()
    {
        QVERIFY(saidOf("triangle", {3, 1}, {}).starts_with("the maze has no solution"));
        int withDeadEnds = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const GenerateOptions options{.seed = seed, .braid = 1, .difficulty = Difficulty::Hard};
            const Design maze = generatedOn("square", {8, 8}, options);
            const std::int64_t deadEnds = surveyOf(maze).deadEnds;
            const std::string said = joined(shortfallsOf(asMaze(maze), options), "; ");
            QCOMPARE(said.find(concat("still has ", deadEnds, " dead end")) != std::string::npos,
                     deadEnds > 0);
            withDeadEnds += static_cast<int>(deadEnds > 0);
        }
        QCOMPARE_GT(withDeadEnds, 0);
        QCOMPARE(saidOf("square", {20, 20}, {.seed = 1, .braid = 1}), "");
    }
};

} // namespace mazewright::test

#include "difficulty_test.moc"
