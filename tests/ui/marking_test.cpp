#include "tests/ui/window_fixture.h"
#include "ui/features/reviewer.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

namespace mazewright::test {

class MarkingTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<MarkingTest>("marking");

    static QDir students() { return {fixturePath("students")}; }
    [[nodiscard]] Watch& watch() const { return *editor().watch(); }
    [[nodiscard]] QString verdict() const { return part<QTextBrowser>("verdict").toPlainText(); }

    static Marks marksOf(const QString& file, const ProgramOptions& options)
    {
        static const QString python = pythonFor({}, {});
        return markProgram(file, python, options);
    }

    [[nodiscard]] QString litLines() const
    {
        const QAbstractItemModel& lines = *part<QListView>("source").model();
        QStringList lit;
        for (int row = 0; row < lines.rowCount(); ++row) {
            if (lines.index(row, 0).data(Qt::BackgroundRole).isValid())
                lit << lines.index(row, 0).data().toString();
        }
        return lit.join('\n');
    }

    void check(const QString& work)
    {
        expect({[work](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("work")->setText(work);
            press(dialog, "Check");
        }});
        keys("Shift+F8");
        waitForJobs();
    }

    void handIn(const QString& student, const char* popping)
    {
        QVERIFY(QDir().mkpath(path(student)));
        QFile::copy(students().filePath("MazeRoom.py"), path(student + "/MazeRoom.py"));
        writeFile(path(student + "/Maze.py"),
                  QByteArray::fromStdString(contentOf(students().filePath("Maze.py")))
                      .replace("stack.pop()", popping)
                      .toStdString());
    }

private slots:
    static void eachProgramGetsItsVerdictAndItsLine_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : students().entryList({"*.py"})) {
            if (file != "MazeRoom.py")
                QTest::newRow(qPrintable(file)) << students().filePath(file);
        }
    }
    static void eachProgramGetsItsVerdictAndItsLine()
    {
        QFETCH(const QString, file);
        const QStringList lines = QString::fromStdString(contentOf(file)).split('\n');
        const Marks marks = marksOf(file, {.timeLimit = std::chrono::seconds(60)});
        const Verdict verdict = marks.verdict();
        QCOMPARE(QString::fromStdString(verdict.code), lines.front().mid(2).section('.', 0, 0));
        QCOMPARE(verdict.line.value_or(SourceLine{}).number,
                 lines.indexOf(QRegularExpression(".*# here")) + 1);
        QCOMPARE_LT(marks.output.size(), 101'000U);
        QCOMPARE_LT(verdict.message.size(), 1000U);
    }

    static void nobodyOfAClassIsMarkedWrongly_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString& folder : QDir(fixturePath("class")).entryList({"right_*", "wrong_*"}))
            QTest::newRow(qPrintable(folder)) << folder;
    }
    static void nobodyOfAClassIsMarkedWrongly()
    {
        QFETCH(const QString, folder);
        const Marks marks =
            marksOf(fixturePath("class/" + folder + "/Maze.py"), {.timeLimit = std::chrono::seconds(60)});
        const auto faults =
            std::ranges::count_if(marks.checks, [](const Check& part) { return part.verdict.hasFailed(); });
        QVERIFY2(faults == (folder.startsWith("wrong") ? 1 : 0), marks.verdict().message.c_str());
        QVERIFY(marks.verdict().grade() != Grade::NotJudged);
    }

    void oneFaultHidesNoOther()
    {
        handIn("a", "stack.pop(0)");
        writeFile(path("a/Maze.py"),
                  QByteArray::fromStdString(contentOf(path("a/Maze.py")))
                      .replace("r1.roomToEast, r2.roomToWest = r2, r1", "r1.roomToEast = r2")
                      .replace("height=10, width=10", "height, width")
                      .replace("def print", "def unused")
                      .toStdString());
        QStringList codes;
        for (const Check& part : marksOf(path("a/Maze.py"), {}).checks) {
            if (part.verdict.hasFailed())
                codes << QString::fromStdString(part.verdict.code);
        }
        QCOMPARE(codes, (QStringList{"wrong-default", "one-way-door", "queue", "not-the-assignment"}));
    }

    static void aProgramThatNeverEndsIsCancelled()
    {
        const QString python = pythonFor({}, {});
        ProgressState state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 markProgram(students().filePath("spins.py"), python,
                                             {.timeLimit = std::chrono::hours(1)}, Progress(state)));
    }

    void aProgramIsPlayedInItsOwnCodeUpToItsMistake()
    {
        handIn("a", "stack.pop(0) # <b>here");
        const QSize before = window().size();
        check('"' + path("a/Maze.py") + '"');
        keys("Home, Right");
        QVERIFY(!part<QWidget>("pseudocode").isVisible());
        QVERIFY(litLines().contains("stack.append(currentRoom)"));
        QVERIFY(part<QTableView>("stack").model()->rowCount() == 1);
        keys("End");
        QVERIFY(litLines().endsWith("stack.pop(0) # <b>here"));
        QVERIFY(verdict().contains("Maze.py, line 46"));
        QVERIFY(verdict().contains("stack.pop(0) # <b>here"));
        QVERIFY(part<QLabel>("commentary").text().contains("departs"));
        QVERIFY(watch().player().state().backtracks == 0);
        QVERIFY(!part<QAction>("finish").isEnabled());
        QCOMPARE_GT(part<QTextBrowser>("verdict").height(), part<QTableView>("stack").height());
        QCOMPARE(window().size(), before);

        handIn("a", "stack.pop()");
        clickOn(part<QPushButton>("run-again"));
        waitForJobs();
        keys("Home, Down, Right");
        QVERIFY(litLines().endsWith("stack.pop()"));
        QVERIFY(verdict().contains("follows"));
        QVERIFY(tabs().count() == 1);
        QVERIFY(part<QPlainTextEdit>("log").toPlainText().startsWith("+--+--+"));
    }

    void aLogIsOpenedOrPasted()
    {
        openFile(fixturePath("logs/java-queue.log"));
        keys("End");
        QVERIFY(verdict().contains("as a queue would"));
        QVERIFY(litLines().endsWith("maze: back 0 0"));

        QGuiApplication::clipboard()->setText("maze: visit 0 0\nmaze: visit 0 2\n");
        for (const char* why : {"needs the maze that it solved", "has no way from its start"}) {
            keys("Ctrl+V");
            waitForJobs();
            QVERIFY2(hint().contains(why), qPrintable(hint()));
            show(Maze(3, 3));
        }

        Maze corridor(1, 3);
        corridor.generate(1);
        show(corridor);
        QGuiApplication::clipboard()->setText("maze: visit 0 0\nmaze: visit 0 2\n");
        keys("Ctrl+V");
        waitForJobs();
        QVERIFY(verdict().contains("through a wall"));
        QGuiApplication::clipboard()->setText("hello\nmaze: size 2 2\nmaze: carve 0 0 1\n");
        keys("Ctrl+V");
        waitForJobs();
        QVERIFY2(hint().contains("Line 3, column 18: Carve takes 4"), qPrintable(hint()));
    }

    void aClassIsMarkedPlayedAndReported()
    {
        handIn("class/=SUM(1)", "stack.pop()");
        handIn("class/b & c/project", "stack.pop(0)");
        handIn("class/crash", "__import__('os').abort()");
        QVERIFY(QDir().mkpath(path("class/empty")));
        writeFile(path("class/packed.zip"), "PK");
        QFile::copy(path("class/crash/Maze.py"), path("class/=SUM(1)/Maze_old.py"));
        check(path("class"));
        auto& dialog = part<QDialog>("class-marks");
        QCOMPARE(part<QLabel>("class-status").text().simplified(),
                 "Passed: 1. With faults: 2. Not judged: 2.");
        expect({naming(path("marks.csv"))});
        press(dialog, "Save Report…");
        waitForJobs();
        QVERIFY(contentOf(path("marks.csv")).find("\"'=SUM(1)\",\"passed\"") != std::string::npos);

        QVERIFY(part<QTextBrowser>("feedback").toPlainText().contains("in Maze_old.py too"));
        auto& list = part<QTreeWidget>("students");
        list.setCurrentItem(list.findItems("b & c", Qt::MatchExactly).at(0));
        QVERIFY(part<QTextBrowser>("feedback").toHtml().contains("<img"));
        press(dialog, "Play This Run");
        QTRY_VERIFY(!dialog.isVisible());
        QVERIFY(verdict().contains("That is a queue"));
        clickOn(part<QPushButton>("to-class"));
        QVERIFY(dialog.isVisible());
    }
};

} // namespace mazewright::test

#include "marking_test.moc"
