#include "tests/app/program_fixture.h"
#include "ui/python/python.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace mazewright::test {

class CommandLineTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<CommandLineTest>("command_line");

private slots:
    void helpsWithoutADisplay()
    {
        QVERIFY(cli("--help").out.contains("export-game"));
        QVERIFY(cli("--version").out.contains(MAZEWRIGHT_VERSION));
    }

    void verifyMarksAFolderWhateverIsInIt()
    {
        QCOMPARE(cli("generate --algorithm hunt-and-kill --seed 1 --format line-art -o b.txt").status, 0);
        QVERIFY(cli("verify a.maze --json").json()["backtracker"].toBool());
        const Result wrong = cli("verify b.txt --json");
        QVERIFY(wrong.status == 1);
        QVERIFY(wrong.json()["code"] == "other-algorithm");
        QVERIFY(wrong.json()["row"].isDouble());
        const Result all = cli("verify b.txt missing.txt a.maze");
        QVERIFY(all.status == 2);
        QVERIFY(all.out.contains("a.maze: yes"));
        QVERIFY(all.err.contains("missing.txt"));

        const QString students = MAZEWRIGHT_SOURCE_DIR "/tests/fixtures/students/";
        QVERIFY(cli("verify " + quoted(students + "Maze.py")).err.contains("add --run"));
        const Result run =
            cli("verify --run --rows 3 --cols 4 --seed 2 --json " + quoted(students + "wraps_round.py"));
        QVERIFY(run.status == 1);
        QVERIFY(run.json()["line"] == 9);
        QVERIFY(run.json()["row"] == 2);
        QVERIFY(run.json()["seed"] == 2);
        QVERIFY(cli("verify --run --python " + quoted(programPath()) + ' ' + quoted(students + "Maze.py"))
                    .err.contains("not Python 3.8"));
        QVERIFY(!QFileInfo::exists(students + "__pycache__"));
    }

    void aClassIsFoundByWildcardsWhateverItsNames()
    {
        for (const QString folder : {"class [a]/Zoë", "class [a]/李 明", "class [a]/absent"}) {
            QVERIFY(QDir().mkpath(path(folder)));
            for (const QString file : {"/Maze.py", "/MazeRoom.py"})
                QVERIFY(folder.endsWith("absent") ||
                        QFile::copy(fixturePath("students" + file), path(folder + file)));
        }
        const Result marked =
            cli("verify --run --rows 2 --cols 2 --seed 1 " + quoted("class [a]*/*/Maze.py"));
        const QStringList lines = QDir::fromNativeSeparators(marked.out).split('\n', Qt::SkipEmptyParts);
        QVERIFY2(marked.status == 0 && lines.size() == 2, marked.out + marked.err);
        QVERIFY(lines[0].startsWith("class [a]/Zoë/Maze.py: yes"));
        QVERIFY(lines[1].startsWith("class [a]/李 明/Maze.py: yes"));
        QVERIFY(cli("verify nobody/*.maze").err.contains("*.maze: cannot open"));
    }

    void aRelativePythonIsTakenFromTheCurrentFolder()
    {
        QVERIFY(QDir().mkpath(path("tools")));
        const QString python = writeLauncher(path("tools/mine"), findPython({}).value().program);
        const Result marked =
            cli("verify --run --seed 1 --python " + QDir(path("")).relativeFilePath(python) + ' ' +
                quoted(fixturePath("students/Maze.py")));
        QVERIFY2(marked.status == 0, marked.err);
    }

    void aNameMayHaveAnyLetters()
    {
        for (const QString name : {"Zoë", "迷路"}) {
            QCOMPARE(cli("convert a.maze -o " + name + ".maze").status, 0);
            QCOMPARE(contentOf(path(name + ".maze")), contentOf(path("a.maze")));
            QCOMPARE(cli("render " + name + ".maze -o " + name + ".png").status, 0);
            QCOMPARE(cli("solve " + name + ".png").out, cli("solve a.maze").out);
            QVERIFY(cli("info " + name).err.startsWith(name.toUtf8() + ": cannot open"));
        }
    }

    // The mazes themselves are pinned in core. Their sizes come from Qt's measures of the paper.
    void aBookIsTheSameOnEverySystem()
    {
        const auto effortsOn = [this](const QString& paper) {
            QList<int> efforts;
            const Result book = cli("book --count 5 --seed 7 --json -o b.pdf --paper " + paper);
            for (const QJsonValue maze : book.json()["mazes"].toArray())
                efforts << maze["effort"].toInt();
            return efforts;
        };
        QCOMPARE(effortsOn("A5"), (QList{18, 55, 266, 598, 604}));
        QCOMPARE(effortsOn("Letter"), (QList{46, 101, 553, 896, 1298}));
    }

    void puzzlesAreMadeAndReadBack()
    {
        QCOMPARE(cli("generate --rows 9 --cols 7 --seed 2 --difficulty hard --entrances -o p.maze").status,
                 0);
        QCOMPARE(cli("render p.maze --dpi 300 -o p.png").status, 0);
        QCOMPARE(QImage(path("p.png")).dotsPerMeterX(), 11811);
        QCOMPARE(cli("solve p.png").out, cli("solve p.maze").out);
        QCOMPARE(cli("generate --around p.maze --seed 2 --difficulty hard").out.toStdString(),
                 contentOf(path("p.maze")));
        QCOMPARE(cli("render p.maze --outlines --width 71 -o p.svg").status, 0);
        QVERIFY(contentOf(path("p.svg")).find(R"(width="80mm")") != std::string::npos);
        QVERIFY(cli("render p.maze --dpi 300 -o p.pdf").err.contains("--dpi is for a .png"));

        const QJsonArray mazes =
            cli("book p.maze --count 3 --seed 1 --paper 150x200mm --json -o b.pdf").json()["mazes"].toArray();
        QVERIFY(mazes.size() == 4);
        QVERIFY(mazes[3][u"page"] == 4);
        QVERIFY(mazes[0][u"effort"].toInt() < mazes[3][u"effort"].toInt());
    }

    void traceMakesHandouts()
    {
        const QString trace = "trace --rows 3 --cols 3 --seed 1 ";
        QCOMPARE(cli(trace + "--step 2 --size 600 -o a.png").status, 0);
        QCOMPARE(QImage(path("a.png")).width(), 600);
        QCOMPARE(cli(trace + "--with-stack --with-code --speed 4 -o a.gif").status, 0);
        QImageReader gif(path("a.gif"));
        QVERIFY(gif.read().width() > 800);
        QVERIFY(gif.nextImageDelay() == 250);
        QVERIFY(cli(trace + "--with-stack --json").out.contains(R"("depth":1,"stack":[[0,0]]})"));
        QVERIFY(cli(trace + "--step 99 -o a.png").err.contains("has only"));
        QVERIFY(cli("trace --sheet --rows 6 -o a.pdf").status == 2);
        QVERIFY(!QFileInfo::exists(path("a.pdf")));
    }

    void writesAndReadsAGamesOwnSymbols()
    {
        QVERIFY(cli("convert a.maze -o a.ber").err.contains("needs at least 1 coin"));
        std::string level = contentOf(path("a.ber"));
        level[level.find('0')] = 'C';
        writeFile(path("a.ber"), level);
        QCOMPARE(cli("info a.ber --json").json()["items"].toObject(), QJsonObject({{"coin", 1}}));
        QCOMPARE(cli("convert a.ber --format so-long").out.toStdString(), contentOf(path("a.ber")));
        QVERIFY(cli("convert a.ber --format sokoban").err.contains("the sokoban format does not hold"));
        QVERIFY(cli("convert a.maze --format cub3d").out.startsWith("NO ./"));
        QCOMPARE(
            cli("convert a.maze --format cub3d | mazewright-cli info - --json").json()["start"].toArray(),
            QJsonArray({1, 1}));

        writeFile(path("mine.legend"),
                  "mazewright-legend: 1\nwall: 7\nfloor: 12\nstart: 1\ngoal: 0\nseparator: ;\n");
        QVERIFY(
            cli("convert a.maze --format mine.legend -o mine.txt").err.contains("name a legend with --from"));
        QCOMPARE(cli("convert mine.txt --from mine.legend --format box").out,
                 cli("convert a.maze --format box").out);
        QVERIFY(cli("info a.maze --from a.ber").err.startsWith("a.ber:1:1: this is no legend"));
        QVERIFY(cli("convert a.maze --solution").out.contains('*'));
        QVERIFY(cli("generate --symbols wall=X,floor=.").out.startsWith("XXXXXXXXXXXXXXXXXXXXX\nXS"));
    }

    void installsAPackAndChecksAgainstItsClasses()
    {
        QVERIFY(cli("export-game --name p -o . --install")
                    .err.contains("cannot read " + QDir::toNativeSeparators("./mazedata.py").toUtf8()));
        writeFile(path("mazedata.py"), contentOf(fixturePath("game/mazedata.py")));
        const QString install = "export-game --style arcade --seed 1 --count 2 --name p -o . --install";
        QVERIFY(cli(install).out.contains("+ class LevelP2(MazeBase):"));
        QVERIFY(cli(install).out.contains("Nothing had to change"));
        QCOMPARE(
            run(findPython({}).value().program,
                {"-B", "-c",
                 "import mazedata; print([level().name for level in mazedata.MazeData().mazedict.values()])"})
                .out.trimmed(),
            "['mine', 'p1', 'p2']");
        QCOMPARE(cli("check p2.txt --game").out, "no problems\n");
        writeFile(path("mazedata.py"), QByteArray::fromStdString(contentOf(path("mazedata.py")))
                                           .replace("(15, 26)", "(0, 0)")
                                           .toStdString());
        const Result stale = cli("check p2.txt --game");
        QVERIFY(stale.status == 1);
        QVERIFY(stale.out.contains("(0, 0)"));
    }

    void tracesALineAStep()
    {
        QCOMPARE(cli("trace --rows 1 --cols 3 --seed 1 --json").out,
                 R"({"step":1,"action":"carve","room":[0,1],"depth":1})"
                 "\n"
                 R"({"step":2,"action":"carve","room":[0,2],"depth":2})"
                 "\n");
        QVERIFY(cli("trace --seed 1 --json").out.contains(R"("action":"backtrack")"));
    }

    void answersInJson()
    {
        const QJsonObject info = cli("info a.maze --json").json();
        QVERIFY(info["kind"] == "maze");
        QVERIFY(info["format"] == "maze");
        QVERIFY(info["rows"] == 4);
        QVERIFY(info["cols"] == 5);
        QVERIFY(info["passages"] == 19);
        QVERIFY(info["loops"] == 0);
        QVERIFY(info["regions"] == 1);
        QVERIFY(info["deadEnds"].isDouble());
        QVERIFY(cli("convert a.maze --format blocks | mazewright-cli info - --json").json()["floor"] == 39);
        writeFile(path("l.txt"), "+ . +\nX X .\nX X +\n");
        QCOMPARE(cli("graph l.txt --json").out,
                 R"({"nodes":[[0,0],[0,2],[2,2]],"links":[[[0,0],[0,2]],[[0,2],[2,2]]]})"
                 "\n");
        QCOMPARE(cli("solve l.txt --start 0,1 --goal 2,2 --goal 1,2 --json").out,
                 R"({"length":2,"path":[[0,1],[0,2],[1,2]]})"
                 "\n");
        QCOMPARE(cli("graph a.maze --json").json()["links"].toArray().size(), 19);
    }

    void theAnswerNoIsStatusOne()
    {
        writeFile(path("shut.txt"), "+-+-+\n|S|G|\n+-+-+\n");
        const Result solved = cli("solve shut.txt --json");
        QVERIFY(solved.status == 1);
        QVERIFY(solved.json()["length"].isNull());
        const Result checked = cli("check shut.txt --json");
        const QJsonObject problem = checked.json()["problems"].toArray().first().toObject();
        QVERIFY(checked.status == 1);
        QVERIFY(problem["code"] == "no-path");
        QVERIFY(problem["severity"] == "error");
        QVERIFY(problem["col"] == 1);
    }

    void aWarningFailsOnlyAStrictCheck()
    {
        writeFile(path("no-coin.ber"), "1111\n1PE1\n1111\n");
        QCOMPARE(cli("check no-coin.ber").status, 0);
        QCOMPARE(cli("check no-coin.ber --strict").status, 1);
        QCOMPARE(cli("check a.maze --strict").status, 0);
    }

    void theFormatComesFromFlagThenExtensionThenInput()
    {
        const auto formatOf = [this](const QString& arguments, const QString& file) {
            const int status = cli("convert " + arguments + " -o " + file).status;
            return status == 0 ? cli("info --json " + file).json().value("format") : QJsonValue();
        };
        QCOMPARE(formatOf("a.maze --format box", "b.csv"), "box");
        QCOMPARE(formatOf("a.maze", "c.lay"), "berkeley");
        QCOMPARE(formatOf("c.lay", "d.txt"), "berkeley");
    }

    static void badUsageAndBadFilesAreStatusTwo_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message) {
            QTest::newRow(command) << QString(command) << QString(message);
        };
        row("", "subcommand");
        row("genrate --rows 3", "there is no command \"genrate\"; choose from generate");
        row("generate -o a.jpg", ".png, .svg or .pdf");
        row("trace -o a.png", ".gif");
        row("generate -o a.stl", "use render");
        row("convert a.maze -o a.STL", "use render");
        row("convert a.maze -o a.HTML", "use render FILE -o X.html");
        row("book --count 1 --seed 1 --paper 500x60mm -o a.pdf", "too long and narrow");
        row("book --count 1 --seed 1 -o a.pdf --cover ./a.pdf", "a second .pdf");
        row("trace -o a.mp4", "writes no .mp4 files");
        row("trace --rows 1500 --cols 1500 --seed 1 --algorithm aldous-broder", "limit of 256 MiB");
        row("generate --rows 1000000000", "from 1 to 4096");
        row("generate --seed -1", "--seed");
        row("generate --braid nan", "--braid");
        row("generate --algorithm best", "choose from backtracker");
        row("generate --rows 4000 --format blocks --pitch 9", "outside the limits");
        row("generate --mask a.maze", "cannot read the image");
        row("info missing.txt", "missing.txt: cannot open");
        row("solve a.maze --start 9,9", "outside the grid");
        row("render a.maze -o a.bmp", ".png, .svg or .pdf");
        row("generate --rows 99 --cols 99 | mazewright-cli render - -o a.png --room-size 999",
            "smaller room size");
        row("generate -o no/such/folder.maze", "cannot write");
        row("export-game a.maze --name x -o out", "does not fit");
    }

    void badUsageAndBadFilesAreStatusTwo()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        const Result result = cli(command);
        QVERIFY2(result.err.contains(message.toUtf8()), result.err.constData());
        QCOMPARE(result.status, 2);
    }

    void aMaskGivesTheShape()
    {
        QImage mask(3, 2, QImage::Format_ARGB32);
        mask.fill(Qt::black);
        mask.setPixelColor(1, 0, Qt::transparent);
        QVERIFY(mask.save(path("mask.png")));
        QCOMPARE(cli("generate --mask mask.png --seed 1 --format blocks").out,
                 "#######\n#S### #\n# ### #\n#    G#\n#######\n");
        QCOMPARE(cli("generate --mask mask.png --cols 30 | mazewright-cli info - --json").json()["rows"], 20);
    }

    void aMaskMayBeAnSvgWithTextOrHaveManyPixels()
    {
        writeFile(path("word.svg"), R"(<svg xmlns="http://www.w3.org/2000/svg" width="60" height="30">)"
                                    R"(<text x="2" y="25" font-size="28">Hi</text></svg>)");
        QCOMPARE(cli("generate --mask word.svg | mazewright-cli info - --json").json()["cols"], 60);
        QImage large(7000, 7000, QImage::Format_RGB32);
        large.fill(Qt::black);
        QVERIFY(large.save(path("large.jpg")));
        QCOMPARE(cli("generate --mask large.jpg --rows 5 | mazewright-cli info - --json").json()["cols"], 5);
    }

    void theNameOfTheOutputSaysWhatItIs()
    {
        QVERIFY(cli("generate -o x.png").err.contains("seed "));
        QCOMPARE(QImage(path("x.png")).size(), QSize(264, 264));
        QCOMPARE(cli("trace --rows 2 --cols 2 -o x.GIF").status, 0);
        QVERIFY(contentOf(path("x.GIF")).starts_with("GIF89a"));
        const QByteArray seed = cli("generate -o x.csv").err.split(' ').last().trimmed();
        QCOMPARE(cli("generate --format csv --seed " + seed).out.toStdString(), contentOf(path("x.csv")));
        QCOMPARE(cli("generate --text A --seed 1 -o x.pdf").err, "");
        QVERIFY(cli("generate --text A --format box").err.contains("solid rooms"));
    }

    void aTiledMapHasItsTilesBesideIt()
    {
        QCOMPARE(cli("convert a.maze -o a.tmx").err, "");
        QVERIFY(contentOf(path("a.tmx")).find(R"(<image source="mazewright-tiles.png")") !=
                std::string::npos);
        const QImage tiles(path("mazewright-tiles.png"));
        QVERIFY(tiles.size() == QSize(32, 16));
        QVERIFY(tiles.pixel(0, 0) != tiles.pixel(16, 0));
        writeFile(path("mazewright-tiles.png"), "repainted");
        QCOMPARE(cli("convert a.maze -o a.tmx").status, 0);
        QCOMPARE(contentOf(path("mazewright-tiles.png")), "repainted");
        QVERIFY(cli("convert a.maze --format tmx").err.contains("Tiled 1.11"));
    }

    void aTransparentFloorShowsThrough()
    {
        QCOMPARE(cli("convert a.maze -o a.csv").status, 0);
        for (const char* file : {"a.maze", "a.csv"}) {
            for (const int side : {24, 4}) {
                QCOMPARE(
                    cli(QString("render %1 -o a.png --floor-color transparent --no-markers --room-size %2")
                            .arg(file)
                            .arg(side))
                        .status,
                    0);
                const QImage image(path("a.png"));
                const int firstFloor = file == QByteArray("a.csv") ? 2 * side : side;
                QCOMPARE(qAlpha(image.pixel(firstFloor, firstFloor)), 0);
                int strongest = 0;
                for (int y = 0; y < firstFloor; ++y)
                    strongest = std::max(strongest, qAlpha(image.pixel(firstFloor, y)));
                QCOMPARE(strongest, 255);
            }
        }
    }

    void rendersPictures()
    {
        QCOMPARE(cli("render a.maze -o a.png --solution --room-size 20 --wall-color red --solution-color "
                     "lime --no-markers")
                     .status,
                 0);
        const QImage image(path("a.png"));
        QCOMPARE(image.size(), QSize(120, 100));
        QCOMPARE(image.pixelColor(20, 10), QColor(Qt::red));
        QCOMPARE(image.pixelColor(20, 20), QColor(Qt::green));
        QCOMPARE(cli("render a.maze -o a.pdf --answer-page").err, "");
        QVERIFY(contentOf(path("a.pdf")).find("/Count 2") != std::string::npos);

        // A corridor's four walls are one stroke.
        QCOMPARE(cli("generate --rows 1 --cols 9 | mazewright-cli render - -o a.svg --no-markers").status, 0);
        QXmlStreamReader svg(QByteArray::fromStdString(contentOf(path("a.svg"))));
        QString strokes;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement)
                strokes += svg.attributes().value("d");
        }
        QVERIFY(!svg.hasError());
        QVERIFY(strokes.count('M') == 1);
        QVERIFY(strokes.count('L') == 4);
    }

    void exportsForTheGameWithCare()
    {
        QCOMPARE(cli("export-game --seed 1 --name one -o out").status, 0);
        QCOMPARE(cli("check out/one.txt --game").out, "no problems\n");
        const std::string first = contentOf(path("out/one.txt"));
        QCOMPARE(cli("export-game --seed 2 --name one -o out").status, 2);
        QCOMPARE(contentOf(path("out/one.txt")), first);
        QCOMPARE(cli("export-game --seed 2 --name one -o out --overwrite").status, 0);

        const QString broken = "export-game " +
                               quoted(MAZEWRIGHT_SOURCE_DIR "/resources/samples/broken-level.txt") +
                               " --name bad -o out";
        QVERIFY(cli(broken).status == 1);
        QVERIFY(!QFile::exists(path("out/bad.txt")));
        QVERIFY(cli(broken + " --force").status == 0);
        QVERIFY(QFile::exists(path("out/bad.txt")));
    }
};

} // namespace mazewright::test

#include "command_line_test.moc"
