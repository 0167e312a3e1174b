#include "core/edit/transform.h"
#include "core/game/game_checks.h"
#include "core/game/game_export.h"
#include "core/game/ghost_traps.h"
#include "core/game/maze_to_game.h"
#include "core/level/painting.h"
#include "tests/core/arbitrary.h"

namespace mazewright::test {

class GameTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<GameTest>("game");

    static std::optional<Problem> problemWith(const Design& design, const QString& code)
    {
        for (const Problem& problem : analyse(design, rulesFor(design, Use::FinishedGame)).problems) {
            if (problem.code == code.toStdString())
                return problem;
        }
        return std::nullopt;
    }

private slots:
    static void mistakes_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isError");
        for (const char* code : {"missing-node", "stray-pellet", "cut-off", "no-pellets", "start-not-node",
                                 "house-not-connected", "no-house", "no-fruit-node", "no-rotation-file",
                                 "rotation-missing", "file-layout"})
            QTest::newRow(code) << QString(code) << true;
        for (const char* code : {"few-pellets", "house-off-row", "portal-not-node", "invisible-wall",
                                 "no-picture", "ghost-trap", "too-large"})
            QTest::newRow(code) << QString(code) << false;
    }

    static void mistakes()
    {
        QFETCH(const QString, code);
        QFETCH(const bool, isError);
        Design design = readDesignFile(fixturePath("mistakes/" + code + ".txt").toStdString()).design;
        const Problem problem = problemWith(design, code).value();
        QCOMPARE(problem.severity == Severity::Error, isError);
        QCOMPARE(problem.fix.has_value(), code != "no-picture" && code != "too-large" && code != "no-house");
        if (problem.fix) {
            problem.fix->apply(design, {});
            QVERIFY(!problemWith(design, code));
        }
    }

    static void generatedLevelsAreFitAndDiffer()
    {
        std::set<std::string> seen;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Level level = generateGameLevel(seed);
            const Analysis analysis = analyse(level, rulesFor(level, Use::FinishedGame));
            QVERIFY(analysis.problems.empty());
            QVERIFY(analysis.survey.deadEnds == 0);
            QVERIFY(level.markers().ghostBars.empty());
            QVERIFY(level.markers().portals.size() == 1 || level.markers().portals.size() == 2);
            int power = 0;
            for (const Cell cell : level.bounds()) {
                power += static_cast<int>(mazewright::contentOf(level, cell) == Brush::PowerPellet);
                QVERIFY(level.tile(cell) == level.tile({cell.row, 27 - cell.col}) || !level.isFloor(cell) ||
                        cell.row == 26);
                QCOMPARE(level.isFloor(cell), level.isFloor({cell.row, 27 - cell.col}));
            }
            QCOMPARE(power, 4);
            QVERIFY(seen.insert(textOf(level, "pacman")).second);
        }
    }

    static void anyMazeThatFitsBecomesAPlayableLevel()
    {
        QVERIFY(rc::check([] {
            Maze maze(anyNumber(6, 10), anyBool() ? 6 : 8);
            generate(maze, {.seed = anySeed(), .braid = anyNumber(0, 2) / 2.0});
            const GameExport prepared = prepareForGame(maze);
            RC_ASSERT(prepared.problems.empty());
            RC_ASSERT(findGhostTraps(prepared.level).empty());
        }));
    }

    static void aMazeThatDoesNotFitIsToldWhatWould()
    {
        QVERIFY(problemWith(Maze(10, 10), "does-not-fit").value().message.find("10 x 8") !=
                std::string::npos);
    }

    static void theTemplateIsCarvedRoundItsHouse()
    {
        Maze maze = gameTemplate();
        generate(maze, {.seed = 1, .braid = 1, .mirror = {.leftRight = true}});
        QVERIFY(isGameMaze(maze));
        QVERIFY(prepareForGame(maze).problems.empty());
    }

    static void sealedRoomsOfTheTemplateAreNoProblem()
    {
        // Only the house's corridor, which has yet to be joined to the start.
        QCOMPARE(analyse(gameTemplate(), rulesFor(gameTemplate(), Use::Any)).problems.size(), 1U);
    }

    static void mazeDataNamesPlacesColumnFirst()
    {
        Maze maze = gameTemplate();
        generate(maze, {.seed = 1, .braid = 1, .mirror = {.leftRight = true}});
        const QString source = QString::fromStdString(mazeDataSource(gameLevelFrom(maze), "my-level_2"));
        for (const char* line : {"class LevelMyLevel2(MazeBase):", R"(self.name = "my-level_2")",
                                 "self.portalPairs = {0: ((0, 17), (27, 17))}",
                                 "self.homeoffset = (11.5, 14)", "self.pacmanStart = (15, 26)"})
            QVERIFY2(source.contains(line), line);
    }

    static void namesThatCouldEscapeAreRefused()
    {
        for (const char* name : {"", "a\"; import os #", "../up", "two words", "a\nb", "back\\slash", "-flag",
                                 "a_rotation", "NUL", "com1"})
            QVERIFY_THROWS_EXCEPTION(Error, mazeDataSource(emptyGameLevel(), name));
    }
};

} // namespace mazewright::test

#include "game_test.moc"
