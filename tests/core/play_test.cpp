#include "core/edit/drawing.h"
#include "core/edit/transform.h"
#include "core/game/arcade.h"
#include "core/game/game_checks.h"
#include "core/game/game_export.h"
#include "core/game/game_folder.h"
#include "core/game/game_model.h"
#include "core/game/ghost_traps.h"
#include "core/game/layout_figures.h"
#include "core/game/maze_to_game.h"
#include "core/game/play_trials.h"
#include "core/model/words.h"
#include "core/text/encoding.h"
#include "tests/core/arbitrary.h"

#include <set>
#include <sstream>

namespace mazewright::test {

/// What the finished game makes of a level, and its mazedata.py.
class PlayTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<PlayTest>("play");

    static std::vector<Problem> problemsOf(const Design& design,
                                           const std::optional<LevelClass>& levelClass = {})
    {
        return analyse(design, rulesFor(design, Use::FinishedGame, levelClass)).problems;
    }

    static std::string codesOf(const Design& design, const std::optional<LevelClass>& levelClass = {})
    {
        std::vector<std::string> codes;
        for (const Problem& problem : problemsOf(design, levelClass))
            codes.emplace_back(problem.code);
        return joined(codes, " ");
    }

    static Design mended(Design design)
    {
        problemsOf(design).at(0).fix.value().apply(design, {});
        return design;
    }

    static Level withMarkers(Level level, const std::function<void(Markers&)>& change)
    {
        Design design = std::move(level);
        Markers markers = boardOf(design).markers();
        change(markers);
        placeMarkers(design, markers);
        return asLevel(design);
    }

    /// Every corridor of the template is open.
    static Level openLevel()
    {
        Maze maze = gameTemplate();
        forEachWallWithin(maze.bounds(), [&maze](Wall wall) { drawWall(maze, wall, maze.isInner(wall)); });
        return gameLevelFrom(maze);
    }

    static std::string mazeData() { return contentOf(fixturePath("game/mazedata.py")); }

    static std::string replaced(std::string text, std::string_view old, std::string_view fresh)
    {
        return text.replace(text.find(old), old.size(), fresh);
    }

private slots:
    static void aGhostIsNotStuckInTheFirstNodeAfterAFright()
    {
        Maze maze(10, 8);
        maze.generate(11);
        const Level level = gameLevelFrom(maze);
        QCOMPARE(codesOf(level), "");
        const Level unbarred = withMarkers(level, [](Markers& markers) { markers.ghostBars.clear(); });
        QVERIFY(std::ranges::any_of(problemsOf(unbarred), [](const Problem& problem) {
            return problem.message == "After a fright, a ghost never leaves the node at (4, 1).";
        }));
    }

    static void trapsThroughPortalsAreFoundAndBarred()
    {
        int trapped = 0;
        QVERIFY(rc::check([&trapped] {
            Level level = generateArcadeLevel(static_cast<std::uint64_t>(anyNumber(0, 1000)));
            std::vector<Cell> nodes;
            std::ranges::copy_if(level.bounds(), std::back_inserter(nodes),
                                 [&](Cell cell) { return level.isNode(cell) && cell.row < 12; });
            const Cell one = *rc::gen::elementOf(nodes);
            const Cell other = *rc::gen::distinctFrom(rc::gen::elementOf(nodes), one);
            level = withMarkers(level, [&](Markers& markers) { markers.portals.push_back({one, other}); });
            trapped += static_cast<int>(!findGhostTraps(level).empty());
            barGhostTraps(level);
            RC_ASSERT(findGhostTraps(level).empty());
        }));
        QVERIFY(trapped > 10);
    }

    static void aPortalCanKeepThePlayerFromPellets()
    {
        const Level level = withMarkers(openLevel(), [](Markers& markers) {
            markers.portals.push_back({{4, 3}, {32, 3}});
            markers.portals.push_back({{4, 3}, {8, 3}});
        });
        QVERIFY(codesOf(level).find("portal-shared") != std::string::npos);
        Design pocket = openLevel();
        paintSolid(pocket, {4, 3}, true);
        paintSolid(pocket, {4, 4}, true);
        // The dead end lies behind a portal whose other end is walled in.
        asLevel(pocket).setTile({1, 1}, 'n');
        const Level blocked = withMarkers(
            asLevel(pocket), [](Markers& markers) { markers.portals.push_back({{6, 1}, {1, 1}}); });
        QVERIFY2(codesOf(blocked).find("portal-blocks portal-blocks") != std::string::npos,
                 codesOf(blocked).c_str());
    }

    // As the real game gave them, at 33 ms a frame.
    static void theModelCatchesAnIdlePlayerWhenTheGameDoes()
    {
        for (const auto& [seed, tenths] : {std::pair(1U, 172), std::pair(2U, 132), std::pair(3U, 113)}) {
            const Level level = generateArcadeLevel(seed);
            QCOMPARE(
                qRound(10 * secondsUntilIdlerIsCaught(level, GameModel::of(level).value(), {26, 15}).value()),
                tenths);
        }
    }

    static void eachCauseIsOneProblemWithItsFix()
    {
        const auto check = [](const Design& design, const char* code) {
            QCOMPARE(codesOf(design), code);
            QCOMPARE(codesOf(mended(design)), "");
        };
        check(withMarkers(openLevel(), [](Markers& markers) { markers.start = Cell{14, 12}; }),
              "start-unsafe");

        Level cornerless = openLevel();
        cornerless.setTile({32, 1}, '.');
        QCOMPARE(problemsOf(cornerless).at(0).code, "missing-node");
        QVERIFY(codesOf(cornerless).find("stray") == std::string::npos);

        Level invaded = openLevel();
        for (int row = 19; row > 16; --row)
            paintTile(invaded, {row, 12}, Brush::Pellet);
        QCOMPARE(problemsOf(invaded).at(0).code, "house-broken");
        QCOMPARE(codesOf(mended(invaded)), "");

        const Design flipped = turned(openLevel(), Turn::FlipTopBottom);
        QVERIFY(codesOf(flipped).find("house-turned") != std::string::npos);
        QVERIFY(codesOf(flipped).find("house-") == codesOf(flipped).rfind("house-"));
        Level righted = asLevel(flipped);
        moveDoorToTop(righted);
        QVERIFY(findHouse(righted) == (House{{16, 13}}));
        QVERIFY(codesOf(righted).find("house") == std::string::npos);
        QVERIFY(std::ranges::all_of(
            righted.bounds(), [&](Cell cell) { return righted.isFloor(cell) == isWalkable(flipped, cell); }));
    }

    static void croppingLeavesNoEndWithoutANode()
    {
        QVERIFY(rc::check([] {
            const Design cropped =
                resized(openLevel(), {anyNumber(6, 36), anyNumber(3, 28)},
                        {static_cast<Align>(anyNumber(0, 2)), static_cast<Align>(anyNumber(0, 2))});
            for (const Problem& problem : analyse(cropped).problems)
                RC_ASSERT(problem.code != "missing-node");
        }));
    }

    static void bothFilesMustSuitTheGamesReader()
    {
        const Level level = openLevel();
        std::array<std::string, 2> texts;
        for (std::size_t file = 0; file < texts.size(); ++file) {
            std::ostringstream out;
            gameFiles(level, "a", {}).at(file).write(out);
            texts[file] = out.str();
        }
        const auto& [grid, turns] = texts;
        const auto codes = [](const std::string& text, const std::string& rotation) {
            return codesOf(readDesign(text, {}, {}, rotation).design);
        };
        QCOMPARE(codes(encoded(grid, Encoding::Utf8WithBom), encoded(turns, Encoding::Utf8WithBom)), "");
        QCOMPARE(codes("# caf\xC3\xA9\n" + grid, "# turns\n" + turns), "");
        QCOMPARE(codes(grid + "# caf\xE9\n", turns), "file-layout");
        for (const std::string& bad :
             {"Rotations\n" + turns, QByteArray(turns.c_str()).replace(" ", "").toStdString(),
              encoded(turns, Encoding::Utf16LittleEndian), encoded("\n" + turns, Encoding::Utf8WithBom)}) {
            QCOMPARE(codes(grid, bad), "file-layout");
            QCOMPARE(codesOf(mended(readDesign(grid, {}, {}, bad).design)), "");
        }
    }

    static void arcadeLevelsMeetTheArcadesFigures()
    {
        std::set<std::string> seen;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Level level = generateArcadeLevel(seed);
            const LayoutFigures figures = figuresOf(level);
            QVERIFY(figures.junctions >= 34);
            QVERIFY(figures.loops >= 19);
            QVERIFY(figures.longestCorridor <= 17);
            QVERIFY(figures.largestIsland <= 32);
            QCOMPARE(codesOf(level), "");
            for (const Cell cell : level.bounds())
                QCOMPARE(level.isFloor(cell), level.isFloor({cell.row, 27 - cell.col}));
            QVERIFY(seen.insert(textOf(level, "pacman")).second);
        }
    }

    static void countsTheFigures()
    {
        const LayoutFigures figures =
            figuresOf(levelFrom("X X X X X X X X\nX + . + . . + X\nX . X . X X . X\nX + . + . . + X\nX X X + "
                                "X X X X\nX X X X X X X X\n"));
        QCOMPARE(concat(figures.junctions, " ", figures.loops, " ", figures.longestCorridor, " ",
                        figures.largestIsland, " ", figures.deadEnds),
                 "2 2 8 2 1");
    }

    static void readsAClassAsPeopleWriteIt()
    {
        const LevelClass mine = findLevelClass(mazeData(), "mine").value();
        QCOMPARE(mine.name, "Mine");
        QVERIFY(
            mine.setup ==
            (GameSetup{
                Cell{32, 26}, {}, {{{14, 12}, Direction::North}}, stockHouse, {Cell{14, 12}, Cell{14, 15}}}));
        QVERIFY(!findLevelClass(mazeData(), "other"));
    }

    static void whatIsNotUnderstoodIsSaidAndLeftAlone()
    {
        for (const auto& [old, fresh] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"(26, 32)", "(26, 30 + 2)"},
                 {"(26, 32)", "START"},
                 {"(26, 32)", "(26, 32); import os"},
                 {"(11.5, 14)", "(11, 14)"},
                 {"Mine(MazeBase)", "Mine(Other)"},
                 {"'mine'", "'mi' + 'ne'"},
                 {"'mine'", "'mine"},
                 {"        self.pacmanStart", "        if hard:\n            self.pacmanStart"},
                 {"addOffset(2, 3)", "addOffset(2, 0)"}}) {
            const std::string source = replaced(mazeData(), old, fresh);
            const auto levelClass = findLevelClass(source, "mine");
            QVERIFY2(levelClass && !levelClass->setup && levelClass->doubt.find("line ") != std::string::npos,
                     fresh);
            QCOMPARE(codesOf(openLevel(), levelClass), "class-unread");
            QVERIFY_THROWS_EXCEPTION(Error,
                                     withLevelClass(source, "mine", setupOf(openLevel()), Listing::AsItIs));
        }
    }

    static void aListForAForbiddenTurnCrashesUntilItIsSaved()
    {
        const std::string listed = replaced(mazeData(), "((12, 14),)", "[[12, 14]]");
        const LevelClass mine = findLevelClass(listed, "mine").value();
        QVERIFY(codesOf(openLevel(), mine).starts_with("class-crashes"));
        QVERIFY(hasErrors(problemsOf(openLevel(), mine)));
        const std::string saved = withLevelClass(listed, "mine", mine.setup.value(), Listing::AsItIs);
        QVERIFY(findLevelClass(saved, "mine") == findLevelClass(mazeData(), "mine"));
        // The game only goes through the outer one.
        QCOMPARE(findLevelClass(replaced(mazeData(), "((12, 14),)", "[(12, 14)]"), "mine").value().crash, "");
    }

    static void aListOfLevelsThatIsNotFollowedIsADoubt()
    {
        const std::string inStep = withLevelClass(mazeData(), "mine", setupOf(openLevel()), Listing::AsItIs);
        const auto codesWith = [&inStep](std::string_view old, std::string_view fresh) {
            return codesOf(openLevel(), findLevelClass(replaced(inStep, old, fresh), "mine"));
        };
        QCOMPARE(codesWith("[level]", "[level % len(self.mazedict)]"), "");
        QCOMPARE(codesWith("self.obj =", "print(level, len(self.mazedict))\n        self.obj ="), "");
        for (const auto& [old, fresh] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"[level]", "[level % 2]"},
                 {"[level]", "[0]"},
                 {"self.mazedict[level]", "Other"},
                 {"self.obj =", "level = min(level, 1)\n        self.obj ="},
                 {"self.obj =", "if level < 2:\n            self.obj ="},
                 {"0: Mine", "0: Other"},
                 {"0: Mine", "1: Mine"},
                 {"0: Mine", "0: Mine, 0: Other"},
                 {"    def loadMaze", "        self.mazedict[0] = Other\n    def loadMaze"},
                 {"    def loadMaze", "        self.mazedict.update(more)\n    def loadMaze"},
                 {"    def loadMaze", "        del self.mazedict[0]\n    def loadMaze"}})
            QVERIFY2(codesWith(old, fresh) == "class-unlisted", fresh);
        QCOMPARE(codesWith("class MazeData", "class Mine(MazeBase):\n    pass\nclass MazeData"),
                 "class-unread");
    }

    static void aClassThatLacksWhatTheReaderHasAddedIsADoubt()
    {
        const auto doubtsAbout = [](const std::string& source) {
            const std::string installed =
                withLevelClass(source, "new", setupOf(openLevel()), Listing::Entered);
            return findLevelClass(installed, "mine").value().listDoubt +
                   findLevelClass(installed, "new").value().listDoubt;
        };
        const std::string coloured =
            replaced(mazeData(), "self.homeoffset", "self.color = 3\n        self.homeoffset");
        QVERIFY(doubtsAbout(coloured).starts_with("its class LevelNew lacks self.color"));
        QCOMPARE(
            doubtsAbout(replaced(coloured, "self.portalPairs", "self.color = 0\n        self.portalPairs")),
            "");
    }

    static void aNewClassSpellsItsFolderAsTheOthersDo()
    {
        for (const auto& [spelling, folder] : std::initializer_list<std::pair<std::string, std::string>>{
                 {"'assets/maze/mine'", "assets/maze/"},
                 {R"("assets\\maze\\mine")", "assets/maze/"},
                 {"os.path.join('assets', 'mine')", ""},
                 {"FOLDER + 'mine'", ""},
                 {"f'{HERE}/maze/mine'", "maze/"}}) {
            const std::string source = replaced(mazeData(), "'mine'", spelling);
            QVERIFY2(findLevelClass(source, folder + "mine").value().setup, spelling.c_str());
            const std::string installed = withLevelClass(source, folder + "new", {}, Listing::Entered);
            QVERIFY2(installed.find(replaced(spelling, "mine", "new")) != std::string::npos,
                     spelling.c_str());
        }
    }

    static void theScoreAndTheLivesCoverFiveRows()
    {
        for (int row = 0; row < gameWindow.rows; ++row) {
            Level level = openLevel();
            level.setTile({row, 1}, 'n');
            QCOMPARE(codesOf(level).find("covered-rows") != std::string::npos, row < 3 || row > 33);
        }
    }

    static void thePlayerAppearsWhereTheModelHasIt()
    {
        const Level level = openLevel();
        const GameModel model = GameModel::of(level).value();
        for (const Cell cell : level.bounds()) {
            if (!level.isNode(cell))
                continue;
            const GameModel::Leg leg = model.firstLeg(model.nodeAt(cell));
            const double pixels = (model.node(leg.from).at.x + model.node(leg.to).at.x) / 2;
            QCOMPARE(playerAppearsAt(level, cell).x, pixels / GamePoint::tile + 0.5);
        }
    }

    static void aClassThatNeedsALostNodeIsAnError()
    {
        Level level = openLevel();
        const LevelClass before{"Mine", setupOf(level)};
        QCOMPARE(codesOf(level, before), "");
        paintArea(level, {12, 12, 14, 13}, Brush::Wall);
        QVERIFY(hasErrors(problemsOf(level, before)));
        QVERIFY(codesOf(level, before).starts_with("class-stale"));
    }

    static void changesOnlyTheValuesThatDiffer()
    {
        GameSetup setup = findLevelClass(mazeData(), "mine").value().setup.value();
        QCOMPARE(withLevelClass(mazeData(), "mine", setup, Listing::Entered), mazeData());
        setup.start = Cell{4, 1};
        setup.portals = {{{17, 0}, {17, 27}}};
        const std::string changed = withLevelClass(mazeData(), "mine", setup, Listing::AsItIs);
        QCOMPARE(changed, replaced(replaced(mazeData(), "(26, 32)", "(1, 4)"), "        }\n",
                                   "        }\n        self.portalPairs = {0: ((0, 17), (27, 17))}\n"));
        QCOMPARE(changedLines(mazeData(), changed),
                 "-         self.pacmanStart = (26, 32)  # bottom right\n+         self.pacmanStart = (1, 4) "
                 " # bottom right\n+         self.portalPairs = {0: ((0, 17), (27, 17))}\n");
    }

    static void installingOnlyAddsAndDoingItTwiceChangesNothing()
    {
        const std::string windows =
            "\xEF\xBB\xBF" + QByteArray(mazeData().c_str()).replace("\n", "\r\n").toStdString();
        std::string source = windows;
        // These would all be the class LevelAB.
        for (const char* name : {"a-b", "a_b", "A_b"}) {
            const GameSetup setup = setupOf(generateArcadeLevel(source.size()));
            source = withLevelClass(source, name, setup, Listing::Entered);
            QVERIFY(findLevelClass(source, name).value().setup == setup);
            QCOMPARE(withLevelClass(source, name, setup, Listing::Entered), source);
        }
        QVERIFY(source.find("0: Mine, 1:LevelAB, 2:LevelAB_2, 3:LevelAB_3,\r\n") != std::string::npos);
        QCOMPARE(std::ranges::count(source, '\r'), std::ranges::count(source, '\n'));
        auto next = source.begin();
        QVERIFY(std::ranges::all_of(windows, [&](char c) {
            next = std::find(next, source.end(), c);
            return next++ != source.end();
        }));
        QVERIFY_THROWS_EXCEPTION(
            Error, withLevelClass(replaced(mazeData(), "0: Mine", "1: Mine"), "new", {}, Listing::Entered));
    }
};

} // namespace mazewright::test

#include "play_test.moc"
