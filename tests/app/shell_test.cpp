#include "tests/app/program_fixture.h"
#include "ui/system/system.h"

#include <QDir>
#include <QRegularExpression>

namespace mazewright::test {

/// The command line among the tools, devices and limits of a Linux shell.
class ShellTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<ShellTest>("shell");

    [[nodiscard]] Result shell(const QString& command) const { return run("bash", {"-e", "-c", command}); }

private slots:
    static void initTestCase()
    {
        if (thisSystem != System::Linux)
            QSKIP("These need bash, GNU's tools, ulimit and /dev/full.");
    }

    void theWindowHelpsWithoutADisplay()
    {
        QVERIFY(shell("mazewright --version").out.contains(MAZEWRIGHT_VERSION));
        QVERIFY(shell("mazewright").err.contains("no display"));
    }

    static void badUsageAndBadFilesAreStatusTwo_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message) {
            QTest::newRow(command) << QString(command) << QString(message);
        };
        row("mazewright-cli generate --text $(printf 'W%.0s' {1..500})", "too long for a shape");
        row("ulimit -f 1; mazewright-cli generate --rows 40 -o b.maze", "b.maze: File too large");
        row("ulimit -f 1; mazewright-cli render a.maze -o a.pdf", "a.pdf: File too large");
        row("ulimit -f 1; mazewright-cli trace -o a.gif", "a.gif: File too large");
        row("mazewright-cli generate -o /dev/full", "No space left");
        row("printf 'P1 90000 90000 ' >m.pbm; mazewright-cli generate --mask m.pbm", "m.pbm");
        row("head -c 60 a.maze >cut; mazewright-cli info cut", "cut:3:");
        row(R"(printf '0,1,0\n1,1,0\n0,0,1\n' | mazewright-cli info -)", "--wall");
        row(R"(tr '\0' '#' </dev/zero | mazewright-cli info -)", "<stdin>:1:1: this line is longer");
        row("mazewright-cli generate >/dev/full", "No space left");
        row("set -o pipefail; mazewright-cli generate --rows 999 --cols 999 | head -c 1", "Broken pipe");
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

    void aFullDiskLeavesTheOldFileWhole()
    {
        const std::string before = contentOf(path("a.maze"));
        QCOMPARE(shell("ulimit -f 4; mazewright-cli generate --rows 99 --cols 99 -o a.maze").status, 2);
        QCOMPARE(contentOf(path("a.maze")), before);
        QCOMPARE(QDir(path("")).entryList(QDir::Files), QStringList{"a.maze"});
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

#include "shell_test.moc"
