#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace mazewright::test {

class CommandLineTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<CommandLineTest>("command_line");

    struct Result {
        int status = -1;
        QByteArray out;
        QByteArray err;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    std::optional<QTemporaryDir> folder_;

    /// Runs a shell command with the programs on the path, and no display.
    [[nodiscard]] Result shell(const QString& command) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path(""));
        process.setStandardInputFile(QProcess::nullDevice());
        process.start("bash", {"-e", "-c", command});
        process.waitForFinished(120'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    [[nodiscard]] Result cli(const QString& arguments) const { return shell("mazewright-cli " + arguments); }
    [[nodiscard]] QString path(const QString& name) const { return folder_.value().filePath(name); }

private slots:
    void init()
    {
        folder_.emplace();
        QCOMPARE(cli("generate --rows 4 --cols 5 --seed 1 -o a.maze").status, 0);
    }

    void helpsWithoutADisplay()
    {
        QVERIFY(cli("--help").out.contains("export-game"));
        QVERIFY(cli("--version").out.contains(MAZEWRIGHT_VERSION));
        QVERIFY(shell("mazewright --version").out.contains(MAZEWRIGHT_VERSION));
        QVERIFY(shell("mazewright").err.contains("no display"));
    }

    void verifyMarksAFolderWhateverIsInIt()
    {
        QCOMPARE(cli("generate --algorithm hunt-and-kill --seed 1 --format line-art -o b.txt").status, 0);
        QVERIFY(cli("verify a.maze --json").json()["backtracker"].toBool());
        const Result wrong = cli("verify b.txt --json");
        QVERIFY(wrong.status == 1 && wrong.json()["code"] == "queue" && wrong.json()["row"].isDouble());
        const Result all = cli("verify b.txt missing.txt a.maze");
        QVERIFY(all.status == 2 && all.out.contains("a.maze: yes") && all.err.contains("missing.txt"));

        const QString students = MAZEWRIGHT_SOURCE_DIR "/tests/fixtures/students/";
        QVERIFY(cli("verify '" + students + "Maze.py'").err.contains("add --run"));
        const Result run =
            cli("verify --run --rows 3 --cols 4 --seed 2 --json '" + students + "wraps_round.py'");
        QVERIFY(run.status == 1 && run.json()["line"] == 10 && run.json()["row"] == 2 &&
                run.json()["seed"] == 2);
        QVERIFY(
            cli("verify --run --python /bin/false '" + students + "Maze.py'").err.contains("not Python 3.8"));
        QVERIFY(!QFileInfo::exists(students + "__pycache__"));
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
        QVERIFY(mazes.size() == 4 && mazes[3][u"page"] == 4 &&
                mazes[0][u"effort"].toInt() < mazes[3][u"effort"].toInt());
    }

    void traceMakesHandouts()
    {
        const QString trace = "trace --rows 3 --cols 3 --seed 1 ";
        QCOMPARE(cli(trace + "--step 2 --size 600 -o a.png").status, 0);
        QCOMPARE(QImage(path("a.png")).width(), 600);
        QCOMPARE(cli(trace + "--with-stack --with-code --speed 4 -o a.gif").status, 0);
        QImageReader gif(path("a.gif"));
        QVERIFY(gif.read().width() > 800 && gif.nextImageDelay() == 250);
        QVERIFY(cli(trace + "--with-stack --json").out.contains(R"("depth":1,"stack":[[0,0]]})"));
        QVERIFY(cli(trace + "--step 99 -o a.png").err.contains("has only"));
        QVERIFY(cli("trace --sheet --rows 6 -o a.pdf").status == 2 && !QFileInfo::exists(path("a.pdf")));
    }

    void arraysLoadInPythonAndCompileAsC()
    {
        writeFile(path("load.py"),
                  "import json, runpy\n"
                  "rows = runpy.run_path('a.py')['level']\n"
                  "assert rows == json.load(open('a.json', encoding='utf-8'))\n"
                  "print(len(rows), len(rows[0]), rows[0][0], rows[1][1], rows[1][2], sep='|', end='')\n");
        writeFile(path("main.c"),
                  "#include <stdio.h>\n#include \"a.h\"\n"
                  "#define SHOW(x) printf(_Generic(x, int: \"|%d\", char: \"|%c\", default: \"|%s\"), x)\n"
                  "int main(void) { printf(\"%d|%d\", A_ROWS, A_COLS);"
                  " SHOW(a_tiles[0][0]); SHOW(a_tiles[1][1]); SHOW(a_tiles[1][2]); }\n");
        const auto check = [this](const QByteArray& symbols, const QByteArray& expected) {
            writeFile(path("symbols"), symbols.toStdString());
            const Result result = shell(
                R"sh(for end in h py json; do mazewright-cli convert a.maze --corridor 2 --symbols "$(cat symbols)" -o a.$end; done;)sh"
                "gcc -std=c11 -Wall -Wextra -Werror main.c && ./a.out && echo && PYTHONUTF8=1 python3 "
                "load.py");
            QCOMPARE(result.out + result.err, expected + '\n' + expected);
        };
        check("", "13|16|1|2|0");
        check("wall=-1,floor=10", "13|16|-1|2|10");
        check(R"(wall=\,floor=',start=")", R"(13|16|\|"|')");
        check(R"(wall=*/ ?\,floor=█ ?)"
              R"(?/,start=010)",
              R"(13|16|*/ ?\|010|█ ?)"
              "?/");
    }

    void writesAndReadsAGamesOwnSymbols()
    {
        QVERIFY(cli("convert a.maze -o a.ber").err.contains("needs at least 1 coin"));
        QCOMPARE(shell("sed -i '2s/0/C/' a.ber; mazewright-cli info a.ber --json").json()["items"],
                 QJsonObject({{"coin", 1}}));
        QCOMPARE(cli("convert a.ber --format so-long").out.toStdString(), contentOf(path("a.ber")));
        QVERIFY(cli("convert a.ber --format sokoban").err.contains("the sokoban format does not hold"));
        QVERIFY(cli("convert a.maze --format cub3d").out.startsWith("NO ./"));
        QCOMPARE(cli("convert a.maze --format cub3d | mazewright-cli info - --json").json()["start"],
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
        QVERIFY(cli("export-game --name p -o . --install").err.contains("cannot read ./mazedata.py"));
        writeFile(path("mazedata.py"), contentOf(fixturePath("game/mazedata.py")));
        const QString install = "export-game --style arcade --seed 1 --count 2 --name p -o . --install";
        QVERIFY(cli(install).out.contains("+ class LevelP2(MazeBase):"));
        QVERIFY(cli(install).out.contains("Nothing had to change"));
        QCOMPARE(shell("python3 -B -c 'import mazedata; print([level().name for level in "
                       "mazedata.MazeData().mazedict.values()])'")
                     .out,
                 "['mine', 'p1', 'p2']\n");
        QCOMPARE(cli("check p2.txt --game").out, "no problems\n");
        const Result stale =
            shell("sed -i 's/(15, 26)/(0, 0)/' mazedata.py; mazewright-cli check p2.txt --game");
        QVERIFY(stale.status == 1 && stale.out.contains("(0, 0)"));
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
        QVERIFY(info["kind"] == "maze" && info["format"] == "maze" && info["rows"] == 4 && info["cols"] == 5);
        QVERIFY(info["passages"] == 19 && info["loops"] == 0 && info["regions"] == 1 &&
                info["deadEnds"].isDouble());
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
        QVERIFY(solved.status == 1 && solved.json()["length"].isNull());
        const Result checked = cli("check shut.txt --json");
        const QJsonObject problem = checked.json()["problems"].toArray().first().toObject();
        QVERIFY(checked.status == 1 && problem["code"] == "no-path" && problem["severity"] == "error" &&
                problem["col"] == 1);
    }

    void theFormatComesFromFlagThenExtensionThenInput()
    {
        const auto formatOf = [this](const QString& arguments, const QString& file) {
            return shell(QString("mazewright-cli convert %1 -o %2; mazewright-cli info %2 --json")
                             .arg(arguments, file))
                .json()
                .value("format");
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
        row("mazewright-cli", "subcommand");
        row("mazewright-cli genrate --rows 3", "there is no command \"genrate\"; choose from generate");
        row("mazewright-cli generate -o a.jpg", ".png, .svg or .pdf");
        row("mazewright-cli trace -o a.png", ".gif");
        row("mazewright-cli trace --rows 1500 --cols 1500 --seed 1 --algorithm aldous-broder",
            "limit of 256 MiB");
        row("mazewright-cli generate --text $(printf 'W%.0s' {1..500})", "too long for a shape");
        row("ulimit -f 1; mazewright-cli generate --rows 40 -o b.maze", "b.maze: File too large");
        row("ulimit -f 1; mazewright-cli render a.maze -o a.pdf", "a.pdf: File too large");
        row("ulimit -f 1; mazewright-cli trace -o a.gif", "a.gif: File too large");
        row("mazewright-cli generate -o /dev/full", "No space left");
        row("mazewright-cli generate --rows 1000000000", "from 1 to 4096");
        row("mazewright-cli generate --seed -1", "--seed");
        row("mazewright-cli generate --braid nan", "--braid");
        row("mazewright-cli generate --algorithm best", "choose from backtracker");
        row("mazewright-cli generate --rows 4000 --format blocks --pitch 9", "outside the limits");
        row("mazewright-cli generate --mask a.maze", "cannot read the image");
        row("printf 'P1 90000 90000 ' >m.pbm; mazewright-cli generate --mask m.pbm", "m.pbm");
        row("mazewright-cli info missing.txt", "missing.txt: cannot open");
        row("head -c 60 a.maze >cut; mazewright-cli info cut", "cut:3:");
        row(R"(printf '0,1,0\n1,1,0\n0,0,1\n' | mazewright-cli info -)", "--wall");
        row(R"(tr '\0' '#' </dev/zero | mazewright-cli info -)", "<stdin>:1:1: this line is longer");
        row("mazewright-cli solve a.maze --start 9,9", "outside the grid");
        row("mazewright-cli render a.maze -o a.bmp", ".png, .svg or .pdf");
        row("mazewright-cli generate --rows 99 --cols 99 | mazewright-cli render - -o a.png --room-size 999",
            "smaller room size");
        row("mazewright-cli generate >/dev/full", "No space left");
        row("mazewright-cli generate -o no/such/folder.maze", "cannot write");
        row("set -o pipefail; mazewright-cli generate --rows 999 --cols 999 | head -c 1", "Broken pipe");
        row("mazewright-cli export-game a.maze --name x -o out", "does not fit");
        row("mazewright-cli export-game --name 'a\"b' -o out", "letters, digits");
    }

    void badUsageAndBadFilesAreStatusTwo()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, message);
        const Result result = shell(command);
        QVERIFY2(result.err.contains(message.toUtf8()), result.err.constData());
        QCOMPARE(result.status, 2);
    }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const std::string before = contentOf(path("a.maze"));
        QCOMPARE(shell("ulimit -f 4; mazewright-cli generate --rows 99 --cols 99 -o a.maze").status, 2);
        QCOMPARE(contentOf(path("a.maze")), before);
        QCOMPARE(QDir(path("")).entryList(QDir::Files), QStringList{"a.maze"});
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
        QVERIFY(cli("generate --text A --format box").err.contains("solid rooms"));
    }

    void aNameNeedNotBeUtf8()
    {
        const Result result =
            shell(R"(n=$'caf\xE9'; mazewright-cli generate --rows 3 -o "$n.png"; test -s "$n.png"
            mazewright-cli generate --mask "$n.png" -o "$n.maze"; test -s "$n.maze"
            mazewright-cli info "$n.maze" --json; rm "$n".*)");
        QCOMPARE(result.json()["rows"], 96);
    }

    void savingKeepsLinksAndPermissions()
    {
        QCOMPARE(
            shell("chmod 640 a.maze; ln -s a.maze link.maze; mazewright-cli generate --seed 2 -o link.maze;"
                  "test -L link.maze; grep -c 'seed: 2' a.maze; stat -c %a a.maze")
                .out,
            "1\n640\n");
    }

    void aTiledMapHasItsTilesBesideIt()
    {
        QCOMPARE(cli("convert a.maze -o a.tmx").err, "");
        QVERIFY(contentOf(path("a.tmx")).find(R"(<image source="mazewright-tiles.png")") !=
                std::string::npos);
        const QImage tiles(path("mazewright-tiles.png"));
        QVERIFY(tiles.size() == QSize(32, 16) && tiles.pixel(0, 0) != tiles.pixel(16, 0));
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
        QCOMPARE(shell("env -u XDG_RUNTIME_DIR mazewright-cli render a.maze -o a.pdf --answer-page").err, "");
        QVERIFY(contentOf(path("a.pdf")).find("/Count 2") != std::string::npos);

        // A corridor's four walls are one stroke.
        QCOMPARE(cli("generate --rows 1 --cols 9 | mazewright-cli render - -o a.svg --no-markers").status, 0);
        QXmlStreamReader svg(QByteArray::fromStdString(contentOf(path("a.svg"))));
        QString strokes;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement)
                strokes += svg.attributes().value("d");
        }
        QVERIFY(!svg.hasError() && strokes.count('M') == 1 && strokes.count('L') == 4);
    }

    void exportsForTheGameWithCare()
    {
        QCOMPARE(cli("export-game --seed 1 --name one -o out").status, 0);
        QCOMPARE(cli("check out/one.txt --game").out, "no problems\n");
        const std::string first = contentOf(path("out/one.txt"));
        QCOMPARE(cli("export-game --seed 2 --name one -o out").status, 2);
        QCOMPARE(contentOf(path("out/one.txt")), first);
        QCOMPARE(cli("export-game --seed 2 --name one -o out --overwrite").status, 0);

        const QString broken =
            "export-game '" MAZEWRIGHT_SOURCE_DIR "/resources/samples/broken-level.txt' --name bad -o out";
        QVERIFY(cli(broken).status == 1 && !QFile::exists(path("out/bad.txt")));
        QVERIFY(cli(broken + " --force").status == 0 && QFile::exists(path("out/bad.txt")));
    }

    // In a "console" block, lines with "$ " are run, and the other lines are what they print.
    void theManualsExamplesRun()
    {
        int examples = 0;
        const QDir docs(MAZEWRIGHT_SOURCE_DIR "/docs");
        const QRegularExpression console("```console\n(.*?)```",
                                         QRegularExpression::DotMatchesEverythingOption);
        for (const QString& page : docs.entryList({"*.md"}) + QStringList{"../README.md"}) {
            const QString markdown = QString::fromStdString(contentOf(docs.filePath(page)));
            for (const auto& block : console.globalMatch(markdown)) {
                QString commands;
                QString printed;
                for (const QString& line : block.captured(1).chopped(1).split('\n'))
                    (line.startsWith("$ ") ? commands : printed) +=
                        line.mid(line.startsWith("$ ") ? 2 : 0) + '\n';
                const Result result = shell(commands);
                QVERIFY2(result.status == 0, qPrintable(commands + result.err));
                QCOMPARE(QString::fromUtf8(result.out), printed);
                ++examples;
            }
        }
        QCOMPARE_GT(examples, 10);
    }
};

} // namespace mazewright::test

#include "command_line_test.moc"
