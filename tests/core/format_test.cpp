#include "core/edit/drawing.h"
#include "core/edit/transform.h"
#include "core/io/caveats.h"
#include "core/level/links.h"
#include "tests/core/arbitrary.h"

#include <QDir>
#include <QXmlStreamReader>

#include <sstream>

namespace mazewright::test {

class FormatTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<FormatTest>("format");

    using Habit = std::function<std::string(const std::string&)>;

    static Habit onLines(const std::function<QString(const QString&)>& change)
    {
        return [change](const std::string& text) {
            QStringList lines = QString::fromStdString(text).chopped(1).split('\n');
            std::transform(lines.begin(), lines.end(), lines.begin(), change);
            return lines.join('\n').toStdString() + "\n";
        };
    }

    /// Ways in which people and their editors save any text.
    static std::map<std::string, Habit> habits()
    {
        const auto around = [](const std::string& above, const std::string& below) {
            return [above, below](const std::string& text) { return above + text + below; };
        };
        return {
            {"crlf", onLines([](const QString& line) { return line + '\r'; })},
            {"cr",
             [](const std::string& text) {
                 return QByteArray(text.c_str()).replace('\n', '\r').toStdString();
             }},
            {"bom", [](const std::string& text) { return encoded(text, Encoding::Utf8WithBom); }},
            {"utf-16", [](const std::string& text) { return encoded(text, Encoding::Utf16LittleEndian); }},
            {"utf-16be", [](const std::string& text) { return encoded(text, Encoding::Utf16BigEndian); }},
            {"no final newline", [](const std::string& text) { return text.substr(0, text.size() - 1); }},
            {"blank lines round it", around("\n\n", "\n \n")},
            {"double spaced", onLines([](const QString& line) { return line + '\n'; })},
            {"trailing spaces", onLines([](const QString& line) { return line + "   "; })},
            {"stripped", onLines([](const QString& line) {
                 return QString::fromStdString(std::string(trimmedRight(line.toStdString())));
             })},
            {"indented", onLines([](const QString& line) { return "    " + line; })},
            {"tab indented", onLines([](const QString& line) { return '\t' + line; })},
            {"title", around("My first maze, caf\xC3\xA9 edition\n", "")},
            {"underlined title", around("Level 3\n-------\n\n", "")},
            {"comment", around("# made by hand\n#\n", "")},
            {"slashed comment", around("// version 2\n", "")},
            {"text below", around("", "\nSolved in 31 moves.\n")},
            {"fence", around("Here it is:\n\n```text\n", "```\n")},
        };
    }

    /// What any format can hold: the walls.
    static std::string wallsOf(const Design& design)
    {
        const Level* level = levelIn(design);
        return textOf(level != nullptr ? Design(mazeFrom(*level)) : design, "num");
    }

    static Maze example()
    {
        Maze maze(5, 7);
        generate(maze, {.seed = 11, .braid = 0.3});
        return maze;
    }

    static std::vector<const Format*> readableFormats()
    {
        std::vector<const Format*> all(formats().begin(), formats().end());
        std::erase_if(all, [](const Format* format) { return format->read == nullptr; });
        return all;
    }

private slots:
    static void aMazeFileKeepsEverything()
    {
        QVERIFY(rc::check([] {
            const Maze maze = anyMaze();
            RC_ASSERT(mazeOf(textOf(maze, "maze")) == maze);
        }));
    }

    static void aShapeIsKeptUnlessItsLossIsAnnounced()
    {
        for (const Format* format : readableFormats()) {
            QVERIFY2(rc::check([format] {
                         Maze maze = anyMaze();
                         unlockAll(maze, maze.bounds());
                         maze.setOrigin({});
                         forEachOuterSide(maze.bounds(), [&maze](Cell room, Direction side) {
                             maze.setOpen({room, side}, false);
                         });
                         RC_PRE(surveyOf(maze).passages >= 2);
                         const Design design = maze;
                         const Caveats caveats = caveatsOf(DesignWriter(design, *format), {});
                         RC_LOG() << toText(maze, *format);
                         const Design read = readDesign(toText(maze, *format), {format}).design;
                         Maze back = format->isForMazes() ? asMaze(read) : mazeFrom(asLevel(read));
                         back.setMarkers(maze.markers());
                         RC_ASSERT((back != maze) == (std::count(caveats.losses.begin(), caveats.losses.end(),
                                                                 "solid rooms") > 0));
                     }),
                     std::string(format->id).c_str());
        }
    }

    static void filesReadTheSameHoweverTheyWereSaved()
    {
        for (const Format* format : readableFormats()) {
            const std::string clean = toText(example(), *format);
            for (const auto& [name, habit] : habits()) {
                const std::string text = habit(clean);
                const std::string what = concat(format->id, ", ", name, ": ", refusalOf(text));
                QVERIFY2(refusalOf(text) == "read", what.c_str());
                const Reading reading = readDesign(text);
                QVERIFY2(reading.format == format && reading.design == readDesign(clean).design,
                         what.c_str());
                const bool isWrittenAfresh = format->isForMazes() || format == &tmx::entry;
                QVERIFY2(isWrittenAfresh || toText(reading.design, *format) == text, what.c_str());
            }
        }
    }

    static void irregularFiles_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(fixturePath("formats")).entryList(QDir::Files))
            QTest::newRow(qPrintable(file)) << file;
    }

    // Each of these is the same small maze, in a file named for its format and its oddity.
    static void irregularFiles()
    {
        QFETCH(const QString, file);
        const std::string text = contentOf(fixturePath("formats/" + file));
        const Reading reading = readDesign(text);
        QCOMPARE(std::string(reading.format->id), file.section('_', 0, 0).toStdString());
        QCOMPARE(wallsOf(reading.design), wallsOf(mazeOf("+-+-+-+\n|     |\n+-+ + +\n|   | |\n+-+-+-+\n")));
        if (file.contains("marked")) {
            const Maze maze =
                reading.format->isForMazes() ? asMaze(reading.design) : mazeFrom(asLevel(reading.design));
            QVERIFY(maze.markers() == (Markers{Cell{0, 0}, {{1, 2}}}));
        }
        QVERIFY(reading.format->isForMazes() || toText(reading.design, *reading.format) == text);
    }

    static void everyReleasedVersionOpens()
    {
        const std::string text = contentOf(fixturePath("versions/1.maze"));
        const Maze maze = mazeOf(text);
        QVERIFY(maze.markers() == (Markers{Cell{0, 0}, {{0, 2}, {1, 2}}, {{{0, 1}, {1, 0}}}}));
        QVERIFY(maze.origin() == (Origin{"prim", 18446744073709551615U, 0.25}));
        QVERIFY(maze.isSolid({0, 2}));
        QVERIFY(maze.isLocked({{0, 0}, Direction::East}));
        QVERIFY(maze.isOpen({{1, 2}, Direction::South}));
        const std::string titled = contentOf(fixturePath("versions/2-title.maze"));
        QVERIFY(mazeOf(titled).title() == "Ada's maze");
        QVERIFY(mazeOf(titled).origin().value().difficulty == "hard");
        QCOMPARE(textOf(mazeOf(titled), "maze"), titled);
        const std::string mirrored = contentOf(fixturePath("versions/2.maze"));
        QVERIFY(mazeOf(mirrored).origin() == (Origin{"backtracker", 5, 0, true, false}));
        QCOMPARE(textOf(mazeOf(mirrored), "maze"), mirrored);
        const Level level = levelFrom(contentOf(fixturePath("versions/1-comments.txt")));
        QVERIFY(level.markers() ==
                (Markers{Cell{1, 1}, {{1, 3}}, {{{1, 1}, {3, 3}}}, {{{1, 3}, Direction::South}}}));
    }

    static void aCutFileIsNeverPassedOffAsWhole()
    {
        Maze maze(6, 12);
        maze.generate(2);
        for (const Format* format : readableFormats()) {
            const std::string text = toText(maze, *format);
            for (std::size_t length = text.size() / 3; length < text.size() * 3 / 4; ++length) {
                const std::string cut = text.substr(0, length);
                const bool isFlagged = refusalOf(cut) != "read" ||
                                       joined(readDesign(cut).notes, "").find("whole") != std::string::npos;
                QVERIFY2(isFlagged, concat(format->id, ":\n", cut).c_str());
            }
        }
    }

    static void errorsNamePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("start");
        const QByteArray picture = "+---+\n|   |\n+---+\n";
        const auto row = [](const char* name, const QByteArray& text, const char* start) {
            QTest::newRow(name) << text << QString(start);
        };
        row("empty", " \n", "1:1: the file is empty");
        row("prose", "Dear all,\nthis is no maze at all.\nRegards\n", "1:1: there is no maze");
        row("table", "name,age\nAda,36\nAlan,41\n", "1:1: there is no maze");
        row("binary", QByteArray("\x89PNG\0\0", 6), "1:1: this is not a text file");
        row("half a wall", "+---+---+\n|       |\n+- -+---+\n", "3:3: a wall is all");
        row("wall in a room", "+---+---+\n|  |    |\n+---+---+\n", "2:4: there is \"|\" inside a room");
        row("later version", "something new\nmazewright: 4\n", "2:1: this file is in .maze format version 4");
        row("unknown key", picture + "mazewright: 1\ncolour: red\nend\n", "5:1: expected algorithm");
        row("portal outside", picture + "mazewright: 1\nportal: 0,0 0,7\nend\n",
            "5:15: expected a column from 0 to 0");
        row("unknown mirror", picture + "mazewright: 2\nmirror: round\nend\n", "5:9: expected left-right");
        row("no end", picture + "mazewright: 1\nseed: 12", "5:1: the closing line");
        row("ragged level", "X X X X\nX + + X\nX + X\nX X X X\n", "3:6: this row has 3 symbols");
        row("missing space", "X X X X X\nX +. + X X\nX X X X X\n", "2:3: \"+.\" is more than one symbol");
        row("ambiguous", "0,1,0,1\n1,1,0,0\n0,0,1,1\n1,0,1,0\n", "1:1: the border does not show");
        row("rotation file", ". . . .\n0 0 0 3\n1 . . 3\n1 2 2 2\n", "1:1: this is the rotation file");
        row("huge header", "type octile\nheight 1000000000\nwidth 5\nmap\n.....\n",
            "2:8: the height must be");
        row("huge coordinate", "0 0 1 1 1 1\n0 99999999999 1 1 1 1\n", "2:1: X and Y must be");
        row("neighbours disagree", "0 0 1 0 1 1\n1 0 1 1 1 1\n", "2:1: this room and the one to its west");
        row("stray line", "#####\n#   #\nwhat?\n#   #\n#####\n", "3:1: this line is not a row");
        row("wrong hex digit", "D53\n953\nC57\n", "2:3: this room and the one to its");
        row("short hex row", "D53\n956\nC7\n\n0,0\n1,1\n", "3:3: this row has 2 rooms");
        row("pyamaze room missing", "cell,E,W,N,S\n\"(2, 1)\",0,0,0,0\n", "2:1: the list lacks 1 room");
        row("endless line", QByteArray(2'000'000, '#'), "1:1: this line is longer");
        row("too wide", QByteArray(9000, '#').append('\n').repeated(3), "1:1: this grid is larger");
    }

    static void errorsNamePlaceAndCause()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, start);
        QCOMPARE(QString::fromStdString(refusalOf(text.toStdString())).left(start.size()), start);
    }

    static void namingTheWallOrTheFormatSettlesDoubt()
    {
        const Reading reading = readDesign("0,1,0,1\n1,1,0,0\n0,0,1,1\n1,0,1,0\n", {.wallSymbols = "0"});
        QVERIFY(asLevel(reading.design).isFloor({0, 1}));
        const std::string open = "#######\n#     #\n#     #\n";
        QVERIFY(refusalOf(open).ends_with("looks cut off"));
        QCOMPARE(refusalOf(open, {&formatNamed("blocks")}), "read");
    }

    static void aMazeWithoutAnyWallIsNoLevel()
    {
        Maze maze(2, 3);
        setInnerWalls(maze, true);
        forEachOuterSide(maze.bounds(),
                         [&maze](Cell room, Direction side) { maze.setOpen({room, side}, true); });
        for (const char* format : {"maze", "line-art", "micromouse"})
            QVERIFY(mazeOf(textOf(maze, format)) == maze);
    }

    static void aRowNeedsOnlyOneWall()
    {
        QCOMPARE(boardOf(readDesign("# v2\n###########\n#S       G\n###########\n").design).numRows(), 3);
    }

    static void otherFillerIsStillALevel()
    {
        QCOMPARE(readDesign("o o o o\n\no o o o\n\no + + o\n\no o o o\n").format->id, "pacman");
        const std::string rim = "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1\n1 + . . . . . . . . . . . . + 1\n";
        std::string text;
        for (int copies = 0; copies < 40; ++copies)
            text += copies == 20 ? "x x x x n - - - - - - n x x x x\n" : rim;
        QCOMPARE(refusalOf(text), "read");
    }

    static void aStartInTheBorderDoesNotHideACut()
    {
        QVERIFY(
            readDesign("#S#####\n#     #\n# ### #\n").notes.at(0).ends_with("check that the file is whole"));
    }

    static void saysWhatItAssumed()
    {
        const Reading reading = readDesign("Level one\n1,1,1,1,1\n1,0,n/a,0,1\n1,0,0,0,1\n1,1,1,1,1\n");
        QCOMPARE(joined(reading.notes, "; "),
                 "took 1 for the wall; took 0 for floor; took n/a for an item; skipped 1 line of text above");
    }

    static void anEditChangesOnlyItsOwnBytes()
    {
        Level level = levelFrom("# mine\r\nX  X\tX X  # top\r\n\r\n+ . + ?\r\nX X X X");
        paintTile(level, {1, 1}, Brush::PowerPellet);
        QCOMPARE(textOf(level, "pacman"), "# mine\r\nX  X\tX X  # top\r\n\r\n+ p + ?\r\nX X X X");
        level.setMarkers({.start = Cell{1, 0}});
        QVERIFY(textOf(level, "pacman").ends_with("X X X X\r\n# mazewright start: 1,0\r\n"));

        Design ragged = readDesign("3 4\n####\n# #\n####\n").design;
        paintSolid(ragged, {1, 3}, true);
        QCOMPARE(textOf(ragged, "blocks"), "3 4\n####\n# ##\n####\n");
        QCOMPARE(textOf(resized(ragged, {4, 4}, {}), "blocks"), "4 4\n####\n# ##\n####\n####\n");
    }

    static void oddBytesInACommentSurviveASave()
    {
        // A whole surrogate pair, and then each half alone.
        const std::string utf16 =
            encoded("# \xF0\x9F\x90\xAD \xED\xA0\xBD \xED\xB0\xAD\nX X X\n+ . +\n", Encoding::Utf16BigEndian);
        QVERIFY(utf16.find("\xD8\x3D\xDC\x2D") != std::string::npos);
        for (const std::string& text : {utf16, std::string("# caf\xE9\nX X X\n+ . +\n")})
            QCOMPARE(textOf(levelFrom(text), "pacman"), text);
    }

    static void readsFractionsInAnyLocale()
    {
        QVERIFY(parseNumber<double>("0.25") == 0.25);
        QVERIFY(parseNumber<double>("1e-1") == 0.1);
        for (const char* bad : {"", " 1", "0,5", "0.5x", "nan"})
            QVERIFY2(!parseNumber<double>(bad), bad);
    }

    static void aTiledMapIsWellFormed()
    {
        QXmlStreamReader xml(QByteArray::fromStdString(textOf(Maze(1, 2), "tmx")));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"object")
                seen << xml.attributes().value("type").toString();
            else if (xml.attributes().value("encoding") == u"csv")
                seen << xml.readElementText().remove('\n');
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen, (QStringList{"2,2,2,2,2,2,1,2,1,2,2,2,2,2,2", "start", "goal"}));
    }
};

} // namespace mazewright::test

#include "format_test.moc"
