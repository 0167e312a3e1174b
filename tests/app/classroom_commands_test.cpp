#include "tests/app/program_fixture.h"

#include <QDir>
#include <QJsonArray>

namespace mazewright::test {

class ClassroomCommandsTest : public ProgramFixture {
    Q_OBJECT
    static inline const bool added = addSuite<ClassroomCommandsTest>("classroom_commands");

private slots:
    void logsOfThreeLanguagesGetTheirVerdicts()
    {
        for (const QString language : {"java", "cpp", "js"}) {
            QCOMPARE(cli("verify --trace " + quoted(fixturePath("logs/" + language + "-right.log"))).status,
                     0);
            const Result queue =
                cli("verify --trace --json " + quoted(fixturePath("logs/" + language + "-queue.log")));
            QVERIFY(queue.status == 1);
            QVERIFY(queue.json()["code"] == "queue");
            QCOMPARE_GT(queue.json()["line"].toInt(), 1);
        }
        writeFile(path("cut.log"), "maze: size 2 2\nmaze: carve 0 0 0 x\n");
        const Result damaged = cli("verify --trace cut.log");
        QVERIFY(damaged.status == 2);
        QVERIFY2(damaged.err.startsWith("cut.log:2:19: carve takes 4"), damaged.err);
        QVERIFY(cli("verify cut.log").err.contains("add --trace"));
    }

    void aSolversTraceIsALogThatPassesAsThatSolverAlone()
    {
        QCOMPARE(cli("generate --rows 9 --cols 9 --braid 0.5 --seed 2 -o loops.maze").status, 0);
        const QStringList solvers{"bfs", "dfs", "astar"};
        for (const QString& solver : solvers) {
            QByteArray log;
            for (const QByteArray& step :
                 cli("trace --json --maze loops.maze --algorithm " + solver).out.trimmed().split('\n')) {
                const QJsonValue room = QJsonDocument::fromJson(step)["room"];
                log += QString("maze: visit %1 %2\n").arg(room[0].toInt()).arg(room[1].toInt()).toUtf8();
            }
            writeFile(path("search.log"), log.toStdString());
            for (const QString& wanted : solvers)
                QCOMPARE(cli("verify search.log --trace --maze loops.maze --algorithm " + wanted).status,
                         wanted == solver ? 0 : 1);
        }
    }

    void noStudentStopsTheMarkingOrTheReport()
    {
        QVERIFY(QDir().mkpath(path("class")));
        for (const QString file : {"Maze.py", "MazeRoom.py", "ends_python.py", "saved_as_cp1252.py"})
            QVERIFY(QFile::copy(fixturePath("students/" + file), path("class/" + file)));
        writeFile(path("class/a&b.py"), contentOf(fixturePath("students/takes_the_oldest.py")));
        const Result marked = cli("verify --run class --json --report marks.html --feedback pages");
        QVERIFY2(marked.status == 1 && marked.out.count('\n') == 4, marked.out + marked.err);
        const QJsonValue check = QJsonDocument::fromJson(marked.out.split('\n').front())["checks"][0];
        QVERIFY(check["name"] == "MazeRoom" && check["passed"] == true);
        const QString report = QString::fromStdString(contentOf(path("marks.html")));
        QVERIFY(report.contains("<h2>a&amp;b</h2>") && report.contains("exit status 3"));
        QVERIFY(report.count("<section") == 4);
        const QString page = QString::fromStdString(contentOf(path("pages/a&b-feedback.html")));
        QVERIFY(page.contains("data:image/png") && !page.contains("ends_python"));
    }

    void anotherStartIsNamedOrAllowed()
    {
        const QString verify =
            "verify --run --json " + quoted(fixturePath("class/wrong_random_start/Maze.py"));
        QVERIFY(cli(verify).json()["code"] == "other-start");
        QCOMPARE(cli(verify + " --start any").status, 0);
        QVERIFY(cli("verify a.maze --start nowhere").err.contains("ROW,COLUMN"));
    }

    void aClassSetHasItsKeysAfterItsSheets()
    {
        const auto pagesOf = [this](const QString& options) {
            return cli("trace --sheet --seed 1 -o s.pdf " + options).status == 0
                       ? QByteArray::fromStdString(contentOf(path("s.pdf"))).count("/Type /Page\n")
                       : -1;
        };
        QCOMPARE(pagesOf(""), 2);
        QCOMPARE(pagesOf("--count 30"), 60);
        QCOMPARE(pagesOf("--count 4 --rows 5 --cols 5"), 12);
        QCOMPARE(pagesOf("--count 5 --algorithm astar"), 10);
        QVERIFY(cli("trace --sheet --count 9 --rows 2 --cols 2 -o s.pdf")
                    .err.contains("only 2 different sheets"));
    }

    void aWildcardNamesTheFoldersOfStudentsAndDotFoldersAreNone()
    {
        for (const QString student : {"one", "two", ".venv"}) {
            QVERIFY(QDir().mkpath(path("class/" + student)));
            QVERIFY(QFile::copy(fixturePath("logs/js-right.log"), path("class/" + student + "/steps.log")));
        }
        for (const QString named : {"class/?w* class/o*", "class"}) {
            const Result marked = cli("verify --trace --json " + named);
            QVERIFY2(marked.status == 0 && marked.out.count('\n') == 2, marked.out + marked.err);
        }
    }
};

} // namespace mazewright::test

#include "classroom_commands_test.moc"
