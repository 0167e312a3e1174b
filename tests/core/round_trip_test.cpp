#include "core/edit/drawing.h"
#include "core/edit/transform.h"
#include "core/game/maze_to_game.h"
#include "core/io/caveats.h"
#include "core/model/random.h"
#include "core/notation/block_rows.h"
#include "tests/core/arbitrary.h"
#include "ui/system/system.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <sstream>

namespace mazewright::test {

/// What is written is read back, works where it is going, or is warned of.
class RoundTripTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<RoundTripTest>("round_trip");

    /// With gaps in the border, rows without any wall, and markers anywhere.
    static Maze anyOpenMaze()
    {
        Maze maze = anyPlainMaze();
        maze.setOrigin({});
        Random random(anySeed());
        const auto gapsInEight = static_cast<std::uint32_t>(random.pick(std::array{0, 1, 1, 4, 8}));
        forEachOuterSide(maze.bounds(), [&](Cell room, Direction side) {
            maze.setOpen({room, side}, random.below(8) < gapsInEight);
        });
        for (int rows = anyNumber(0, 2); rows > 0; --rows) {
            const int row = anyCell(maze.size()).row;
            for (int col = 0; col <= maze.numCols(); ++col)
                maze.setOpen({{row, col}, Direction::West}, true);
        }
        Markers markers{.start = anyBool() ? std::optional(anyCell(maze.size())) : std::nullopt};
        for (int goals = anyNumber(0, 3); goals > 0; --goals)
            markers.goals.push_back(anyCell(maze.size()));
        maze.setMarkers(markers);
        return maze;
    }

    static Maze mazeIn(const Design& design)
    {
        const Level* level = levelIn(design);
        return level != nullptr ? mazeFrom(*level) : asMaze(design);
    }

    static std::string said(const Design& design, std::string_view format,
                            const std::filesystem::path& path = {})
    {
        const Caveats caveats = caveatsOf(DesignWriter(design, formatNamed(format)), path);
        return joined(caveats.losses, ", ") + "; " + joined(caveats.warnings, ", ");
    }

    static bool says(const std::string& text, std::string_view part)
    {
        return text.find(part) != std::string::npos;
    }

    static void checkReadsBack(const Maze& maze, const Format& format)
    {
        const std::string text = toText(maze, format);
        const std::string caveats = said(maze, format.id);
        RC_LOG() << text << caveats;
        RC_ASSERT_FALSE(says(caveats, "will not read this file back"));
        RC_ASSERT_FALSE(says(caveats, "will not show its wall"));
        // The one doubt that may remain is whether a maze with an open bottom was cut off.
        const bool needsName = says(caveats, "name it");
        RC_ASSERT(needsName == says(refusalOf(text), "looks cut off"));
        const Reading reading = readDesign(text, {needsName ? &format : nullptr});
        RC_ASSERT(reading.format == &format);
        RC_ASSERT(toText(reading.design, format) == text);

        // The maze that comes back differs from the original in just what was said.
        Maze expected = maze;
        const Maze back = mazeIn(reading.design);
        if (says(caveats, "openings in the border"))
            forEachOuterSide(maze.bounds(),
                             [&](Cell room, Direction side) { expected.setOpen({room, side}, false); });
        Markers kept = maze.markers();
        if (says(caveats, "the start") || says(caveats, "needs a start"))
            kept.start = back.markers().start;
        if (says(caveats, "the goal"))
            kept.goals = back.markers().goals;
        expected.setMarkers(kept);
        RC_ASSERT(back == expected);
    }

private slots:
    static void blocksWrittenRowByRowAreTheSame()
    {
        const auto isSame = [](const Maze& maze) {
            std::ostringstream rows;
            writeBlockRows(maze, rows);
            return rows.str() == textOf(maze, "blocks");
        };
        int plain = 0;
        QVERIFY(rc::check([&] {
            Maze maze = anyMaze();
            forEachOuterSide(maze.bounds(),
                             [&maze](Cell room, Direction side) { maze.setOpen({room, side}, false); });
            const bool isPlain = isPlainInBlocks(maze, blocks::entry, {});
            plain += static_cast<int>(isPlain);
            RC_ASSERT(!isPlain || isSame(maze));
        }));
        QCOMPARE_GT(plain, 10);
        Maze large(300, 500);
        large.generate(1);
        QVERIFY(isSame(large));
    }

    static void everyFormatReadsBackWhatItWrote()
    {
        for (const Format* format : formats()) {
            if (format->read != nullptr) {
                QVERIFY2(rc::check([format] {
                             for (int mazes = 0; mazes < 5; ++mazes)
                                 checkReadsBack(anyOpenMaze(), *format);
                         }),
                         std::string(format->id).c_str());
            }
        }
    }

    static void aRowNeedsNoWall()
    {
        for (const std::string title : {"", "My level\n\n"}) {
            const Design open = readDesign(title + contentOf(fixturePath("own/open-row.txt"))).design;
            QVERIFY(boardOf(open).size() == (Size{7, 9}));
            QVERIFY(boardOf(open).markers() == (Markers{Cell{3, 1}, {{5, 7}}}));
            const Design top = readDesign(title + contentOf(fixturePath("own/rows-dropped.txt"))).design;
            QVERIFY(boardOf(top).size() == (Size{5, 11}));
            QVERIFY(boardOf(top).markers() == (Markers{Cell{1, 1}, {{1, 3}}}));
        }
        QCOMPARE(boardOf(readDesign("#####\n#####\n     \n#####\n#####\n").design).numRows(), 5);
    }

    static void aBoxPictureKeepsItsSize()
    {
        const Maze maze = mazeOf(contentOf(fixturePath("own/box-shrinks.txt")));
        QCOMPARE(textOf(maze, "box"), "1 x 3\n· ╷ ╷ ·\n· ╵ ╵ ·\n");
        QVERIFY(mazeOf(textOf(maze, "box")) == maze);
    }

    static void pacmanSaysThatItLeavesOutTheUsualEnds()
    {
        Maze maze(1, 2);
        maze.connectRooms({0, 0}, {0, 1});
        QCOMPARE(textOf(maze, "pacman"), "X X X X X\nX + . + X\nX X X X X\n");
        QVERIFY(says(said(maze, "pacman"), "the start and the goal are left out"));
    }

    static void aFileThatWouldBeMisreadIsWarnedOf()
    {
        Design level = readDesign("####\n#  #\n#  #\n####\n").design;
        QCOMPARE(said(level, "blocks"), "; ");
        clearArea(level, {0, 0, 4, 1});
        QVERIFY(says(said(level, "blocks"), "will not read this file back"));
    }

    static void lossesAreNamed()
    {
        Maze maze(3, 4);
        maze.generate(1);
        maze.setMarkers({Cell{0, 0}, {}, {{{0, 1}, {2, 3}}}});
        lockPassages(maze, maze.bounds());
        QCOMPARE(said(maze, "num"), "locks, the start, portals; ");
        QCOMPARE(said(maze, "maze"), "; ");

        const Design level = readDesign("#######\n#   ###\n# #####\n#   ###\n#######\n").design;
        for (const char* format : {"box", "underscore", "num"})
            QVERIFY2(says(said(level, format), "solid rooms"), format);
        QVERIFY(!says(said(level, "line-art"), "solid rooms"));
        QVERIFY(says(said(generateGameLevel(1), "blocks"), "pellets"));
    }

    // As Berkeley's loader reads it: each line is stripped, and the first agent is Pacman.
    static void aBerkeleyLayoutIsClosedAndHasItsPacman()
    {
        QVERIFY(rc::check([] {
            const Design design = anyBool() ? Design(anyOpenMaze()) : anyLevel();
            const QString text = QString::fromStdString(textOf(design, "berkeley"));
            const QStringList rows = text.split('\n', Qt::SkipEmptyParts);
            RC_ASSERT(rows.first().count('%') == rows.first().size());
            RC_ASSERT(rows.last() == rows.first());
            for (const QString& row : rows) {
                RC_ASSERT(row.size() == rows.first().size());
                RC_ASSERT(row.startsWith('%'));
                RC_ASSERT(row.endsWith('%'));
            }
            RC_ASSERT(text.count('P') == (QString(text).remove('%').remove('\n').isEmpty() ? 0 : 1));
        }));
        QCOMPARE(textOf(levelFrom("X X X X X X\nX n . p + X\nX X X X X X\n"), "berkeley"),
                 "%%%%%%\n%P.o.%\n%%%%%%\n");
        QVERIFY(says(said(readDesign("%%%%%\n%P  %\n%    \n%%%%%\n").design, "berkeley"),
                     "put a wall at (2, 4)"));
        QVERIFY(says(said(readDesign("%%%%%\n%   %\n%%%%%\n").design, "berkeley"), "without a P"));
    }

    static void mmsGetsItsOwnMapsAndAClosedBorder()
    {
        QCOMPARE(formatForPath("x.map", &formatNamed("micromouse"))->id, "line-art");
        QCOMPARE(formatForPath("x.MAP", &formatNamed("num"))->id, "line-art");
        QCOMPARE(formatForPath("x.map", &formatNamed("blocks"))->id, "movingai");
        Maze maze(2, 2);
        QVERIFY(!says(said(maze, "num"), "mms"));
        maze.setOpen({{1, 0}, Direction::West}, true);
        QVERIFY(says(said(maze, "num"), "close the outer wall at (1, 0)"));
        QVERIFY(says(said(maze, "line-art", "x.map"), "mms"));
        QVERIFY(!says(said(maze, "line-art", "x.txt"), "mms"));
    }

    static void aRotationFileFollowsItsLevel()
    {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        const auto save = [](const Design& design, const std::filesystem::path& path) {
            saveFiles(DesignWriter(design, formatNamed("pacman")).files(path));
        };
        const Design turnedWalls = generateGameLevel(1);
        save(turnedWalls, folder / "a.txt");

        const Design bare = levelFrom("X X X X\nX + + X\nX X X X\n");
        QVERIFY(says(said(bare, "pacman", folder / "a.txt"), "a_rotation.txt.old"));
        save(bare, folder / "a.txt");
        QCOMPARE(QDir(temporary.path()).entryList(QDir::Files), (QStringList{"a.txt", "a_rotation.txt.old"}));

        QCOMPARE(DesignWriter(turnedWalls, formatNamed("pacman"))
                     .files(QProcess::nullDevice().toStdString())
                     .size(),
                 1U);
        QVERIFY(says(said(turnedWalls, "pacman", "-"), "rotation file"));
    }

    static void aRotationFileLiesBesideWhatALinkLeadsTo()
    {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        std::filesystem::create_directory(folder / "game");
        std::error_code failure;
        std::filesystem::create_symlink("../a.txt", folder / "game/link.txt", failure);
        if (failure && thisSystem == System::Windows)
            QSKIP("This user or this compiler's library cannot make symbolic links.");
        const auto save = [](const Design& design, const std::filesystem::path& path) {
            saveFiles(DesignWriter(design, formatNamed("pacman")).files(path));
        };
        save(generateGameLevel(1), folder / "a.txt");
        QVERIFY(Level::load(folder / "game/link.txt") == generateGameLevel(1));
        save(generateGameLevel(2), folder / "game/link.txt");
        QVERIFY(Level::load(folder / "a.txt") == generateGameLevel(2));
    }

    static void aStoredSeedMakesTheMazeAgain()
    {
        QVERIFY(rc::check([] {
            Maze maze = anyMaze();
            const Mirror mirror = anyMirror();
            generate(maze, {.seed = anySeed(), .braid = anyNumber(0, 2) / 2.0, .mirror = mirror});
            const std::string text = textOf(maze, "maze");
            RC_ASSERT(says(text, mirror.any() ? "mazewright: 2" : "mazewright: 1"));
            Maze again = mazeOf(text);
            const Origin origin = again.origin().value();
            generate(again, {.seed = origin.seed,
                             .braid = origin.braid,
                             .mirror = {origin.mirroredLeftRight, origin.mirroredTopBottom}});
            RC_ASSERT(again == maze);
        }));
    }
};

} // namespace mazewright::test

#include "round_trip_test.moc"
