#include "tests/ui/window_fixture.h"
#include "ui/features/reviewer.h"
#include "ui/paint/code_painter.h"
#include "ui/system/shortcuts.h"
#include "ui/widgets/run_views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QImageReader>
#include <QLabel>
#include <QPrintPreviewWidget>
#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>

namespace mazewright::test {

class ClassroomTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<ClassroomTest>("classroom");

    [[nodiscard]] Watch& watch() const { return *editor().watch(); }
    [[nodiscard]] QString commentary() const { return part<QLabel>("commentary").text(); }
    [[nodiscard]] QString verdict() const { return part<QTextBrowser>("verdict").toPlainText(); }

    void pick(const char* combo, std::string_view id)
    {
        auto& box = part<QComboBox>(combo);
        box.setCurrentIndex(box.findData(QString::fromUtf8(id)));
    }

private slots:
    void aMazeIsReplayedOrDisproved()
    {
        Maze made(5, 5);
        made.generate(3);
        made.setMarkers({});
        show(made);
        QVERIFY(editor().analyst().result()->problems.empty());
        keys("F8, End");
        QVERIFY(verdict().contains("could have made"));
        QVERIFY(watch().shownMaze() == made);
        keys("Esc");
        QVERIFY(!reviewOf(editor()));
        QVERIFY(undoSteps() == 0);

        made.generate(3, "hunt-and-kill");
        made.setOrigin({});
        show(made);
        const QImage before = editor().canvas().grab().toImage();
        keys("F8");
        QVERIFY(verdict().contains("another algorithm"));
        QVERIFY(editor().watch() == nullptr);
        QVERIFY(editor().canvas().grab().toImage() != before);
    }

    void aCheckFollowsTheMending()
    {
        show(Maze(1, 3));
        keys("F8");
        const QPoint corner = at({});
        click({1, 0.5});
        QVERIFY(verdict().contains("2) cannot be reached"));
        click({2, 0.5});
        QVERIFY(verdict().contains("could have made"));
        QVERIFY(verdict().contains("Press F8"));
        QVERIFY(at({}) == corner);
        keys("Esc");
        QVERIFY(!reviewOf(editor()));
    }

    void theBoardStaysUnderAStrokeThatEndsACheck()
    {
        Maze made(100, 201); // Too large to be checked again at once.
        made.generate(3, "prim");
        made.setOrigin({});
        show(made);
        keys("F8");
        const QPointF place(3, 2.5);
        const QPoint pixel = at(place);
        hover(place);
        pressAt(place);
        waitForJobs();
        QCOMPARE(at(place), pixel);
        releaseAt(place);
        waitForJobs();
        QVERIFY(!reviewOf(editor()));
        QVERIFY(!part<QDockWidget>("review-dock").isVisible());
        const Wall wall({2, 2}, Direction::East);
        made.setOpen(wall, !made.isOpen(wall));
        QVERIFY(maze() == made);
    }

    void oneLineLightsAtATime()
    {
        show(Maze(1, 2));
        keys("F5, Home");
        clickOn(part<QCheckBox>("line-by-line"));
        clickOn(part<QCheckBox>("as-python"));
        keys("Right, Right, Right, Right, Right");
        const auto& code = part<CodeView>("pseudocode");
        QCOMPARE(code.accessibleDescription(), "stack.append(currentRoom)");
        QVERIFY(part<QLabel>("variables").text().contains("[(0, 1)]"));
        QVERIFY(part<QTableView>("stack").model()->rowCount() == 1);
        keys("Left");
        QCOMPARE(part<QTableView>("stack").model()->rowCount(), 0);
        keys("End");
        QVERIFY(code.accessibleDescription().startsWith("while"));
        QVERIFY(commentary().contains("still holds 1 room"));
    }

    void aKeyAtADeadEndIsNoMove()
    {
        show(Maze(5, 5));
        keys("Shift+F5, Right, Right, Down, Down, Left, Left, Up, Right");
        QTRY_VERIFY(!watch().isPlaying());
        const Maze chosen = watch().shownMaze();
        keys("Backspace, Backspace, Down");
        QTRY_VERIFY(!watch().isPlaying());
        QVERIFY(watch().shownMaze() == chosen);
        QVERIFY(hint().contains("(1, 1) has no unvisited neighbour"));
    }

    void goingOverOnesChoicesDropsNoneUnasked()
    {
        show(Maze(5, 5));
        keys(shortcut::chooseUnaided().toString() + ", Right, Right, Down, Down, Home, Right, Down");
        QVERIFY(watch().step() == 1);
        QVERIFY(watch().lastStep() == 4);
        QVERIFY(hint().contains("once more"));
        keys("Down");
        QVERIFY(watch().lastStep() == 2);
        QVERIFY(watch().player().current() == (Cell{1, 1}));
        expect({naming(path("a"))});
        keys("Ctrl+S, Down");
        QVERIFY(window().isWindowModified());
    }

    void onlyChosenStepsAreCountedAndExported()
    {
        show(Maze(5, 5));
        keys("Shift+F5, Right, Down");
        QCOMPARE(part<QAbstractSlider>("timeline").maximum(), 2);
        expect({pressing("Save…"), naming(path("run")), naming(path("run"))});
        choose("export-gif");
        choose("export-steps");
        QCOMPARE(QImageReader(path("run.gif")).imageCount(), 3);
        const QString table = QString::fromStdString(contentOf(path("run.csv")));
        QVERIFY(table.count('\n') == 3);
        QVERIFY(table.endsWith(",\"(0, 0) (0, 1)\"\n"));
    }

    void onlyTheBacktrackerIsSteered()
    {
        pick("generator", "prim");
        keys("Shift+F5");
        QVERIFY(editor().watch() == nullptr);
        QVERIFY(hint().contains("Only the backtracker"));
        clickOn(*editor().hintBar().findChild<QToolButton*>());
        QTRY_VERIFY(editor().watch() != nullptr);
        QCOMPARE(part<QComboBox>("generator").currentData(), "backtracker");
    }

    void theStudentPopsAndMistakesAreCounted()
    {
        show(Maze(2, 3));
        keys(shortcut::chooseUnaided().toString() + ", Right, Left");
        QVERIFY(hint().contains("No pop yet"));
        keys("Down, Left, Up");
        QVERIFY(hint().contains("so pop"));
        QVERIFY(!watch().isPlaying());
        QVERIFY(watch().step() == 3);
        keys("Right, Right, Up");
        QVERIFY2(commentary().endsWith("Mistakes: 2."), qPrintable(commentary()));
    }

    void twoRunsShareATimeline()
    {
        Maze made(6, 6);
        made.generate(2, "kruskal");
        show(made);
        pick("solver", "dfs");
        keys("F6");
        choose("rival-bfs");
        keys("Home, Right, Right, Right");
        QVERIFY(watch().player().step() == 3);
        QVERIFY(watch().rival()->player.step() == 3);
        QVERIFY(part<QTableView>("rival-stack").isVisible());
        QVERIFY(commentary().contains("Breadth-first search: Take"));
        QVERIFY(part<CodeView>("pseudocode").isVisible());
        QVERIFY(part<CodeView>("rival-pseudocode").accessibleDescription().contains("queue"));
        expect({pressing("Save…"), naming(path("both"))});
        choose("export-gif");
        QCOMPARE(QImageReader(path("both.gif")).imageCount(), watch().lastStep() + 1);
        QCOMPARE_GT(QImage(path("both.gif")).height(), 2 * FrameOptions().size);
        QCOMPARE_GT(editor().canvas().visibleArea().right(), 13);
        keys("End");
        QVERIFY(watch().player().atEnd());
        QVERIFY(watch().rival()->player.atEnd());
        QVERIFY(watch().player().step() != watch().rival()->player.step());
    }

    void aRunAndAMazeBecomeWebPages()
    {
        const auto choosingPage = [](const QString& button) -> Reply {
            return [button](QWidget& dialog) {
                auto& type = *dialog.findChild<QComboBox*>("format");
                type.setCurrentIndex(type.count() - 1);
                dialog.findChild<QCheckBox*>("browser")->setChecked(false);
                if (auto* questions = dialog.findChild<QSpinBox*>("questions"))
                    questions->setValue(2);
                press(dialog, button);
            };
        };
        show(Maze(4, 4));
        keys("F5, End");
        expect({choosingPage("Save…"), naming(path("run")), choosingPage("Export…"), naming(path("maze"))});
        choose("export-gif");
        choose("export-picture");
        QCOMPARE(QString::fromStdString(contentOf(path("run.html"))).count("\"asks\":"), 2);
        QVERIFY(QString::fromStdString(contentOf(path("maze.html")))
                    .contains(QString("\"fewest\":%1,").arg(shortestWay(design()).size() - 1)));
    }

    void aSolverIsSteered()
    {
        Maze open(2, 2);
        setInnerWalls(open, true);
        for (const char* id : {"dfs", "astar"}) {
            show(open);
            pick("solver", id);
            keys("Shift+F6");

            // The solver by itself would go east.
            click(room(1, 0));
            click(room(1, 1));
            QTRY_VERIFY(watch().player().atEnd());
            QVERIFY(watch().mistakes() == 0);
            QVERIFY(watch().player().firstVisitOf({1, 0}).has_value());
            QVERIFY(!watch().player().firstVisitOf({0, 1}).has_value());
        }
        show(open);
        pick("solver", "bfs");
        keys("F6");
        choose("test-yourself");
        QVERIFY(!part<QTableView>("stack").isVisible());
        click(room(1, 0));
        QVERIFY(hint().contains("waited longer"));
        for (const QPointF place : {room(0, 1), room(1, 0), room(1, 1)})
            click(place);
        QVERIFY2(commentary().endsWith("Mistakes: 1."), qPrintable(commentary()));
    }

    void aClassGetsSheetsOfItsOwn()
    {
        expect({[](QWidget& dialog) {
                    dialog.findChild<QComboBox*>("traced")->setCurrentText("A*");
                    dialog.findChild<QSpinBox*>("sheets")->setValue(3);
                    press(dialog, "Preview…");
                },
                [](QWidget& dialog) {
                    QTRY_COMPARE(dialog.findChild<QPrintPreviewWidget*>()->pageCount(), 6);
                    dialog.close();
                }});
        choose("tracing-sheet");
    }

    void noLineIsCutOffOnAProjector()
    {
        const auto watchAll = [this](const char* combo, const char* key, const auto& entries) {
            for (const Algorithm* entry : entries) {
                pick(combo, entry->id);
                keys(key);
                waitForJobs();
                const auto& code = part<CodeView>("pseudocode");
                const QSize needed = sizeOfCode(code.code(), code.fontMetrics());
                QCOMPARE(window().size(), QSize(1280, 720));
                QVERIFY(code.visibleRegion().boundingRect().contains(QRect({}, needed)));
                QCOMPARE(part<QTableView>("stack").isVisible(), entry->workingSet != WorkingSet::None);
                choose("stop-watching");
            }
        };
        for (const bool isPresenting : {false, true}) {
            tabs().preferences().set(&Choices::showsPython, isPresenting);
            if (isPresenting)
                keys(shortcut::present().toString());
            QCOMPARE(window().isFullScreen(), isPresenting);
            window().resize(1280, 720);
            watchAll("generator", "F5", generators());
            watchAll("solver", "F6", solvers());
        }
    }

    void aStepAndASheetAreHandedOut()
    {
        // A few runs are long enough for a second page.
        tabs().preferences().set(&Choices::seed, std::uint64_t{1});
        show(Maze(4, 4));
        keys("F5, Home, Right");
        expect({pressing("Save…"), naming(path("step")), pressing("Preview…"), [](QWidget& dialog) {
                    QTRY_COMPARE(dialog.findChild<QPrintPreviewWidget*>()->pageCount(), 2);
                    dialog.close();
                }});
        choose("export-step");
        choose("tracing-sheet");
        QCOMPARE_GT(QImage(path("step.png")).width(), 2 * FrameOptions::smallest);
    }
};

} // namespace mazewright::test

#include "classroom_test.moc"
