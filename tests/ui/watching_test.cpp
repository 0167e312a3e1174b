#include "tests/ui/window_fixture.h"
#include "ui/widgets/run_views.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace mazewright::test {

class WatchingTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<WatchingTest>("watching");

    [[nodiscard]] const Player& player() const { return editor().watch()->player(); }

    void watchSeed(const char* seed)
    {
        QTest::keyClicks(&part<QLineEdit>("seed"), seed);
        clickOn(part<QPushButton>("watch"));
        keys("Home");
        editor().watch()->seek(0);
    }

    [[nodiscard]] QStringList stackShown() const
    {
        const QAbstractItemModel& model = *part<QTableView>("stack").model();
        QStringList entries;
        for (int row = 0; row < model.rowCount(); ++row)
            entries << model.index(row, 1).data().toString();
        return entries;
    }

private slots:
    void stepsBothWaysWithTheStackTopFirst()
    {
        show(Maze(1, 4));
        watchSeed("1");
        keys("Right, Right, Right, Left");
        QCOMPARE(stackShown(), (QStringList{"(0, 1)", "(0, 0)"}));
        QVERIFY(part<QLabel>("commentary").text().contains("push (0, 1)"));
        const QList<CodeLine>& code = part<CodeView>("pseudocode").code();
        QVERIFY(code[5].isLit);
        QVERIFY(!code[9].isLit);
    }

    void theKeyFollowsTheAppearance()
    {
        keys("F5, Home, Right");
        choose("appearance-dark");
        const QImage key = part<KeyView>("key").grab().toImage();
        keys("Right, Left");
        QCOMPARE(part<KeyView>("key").grab().toImage(), key);
    }

    void oneEscEndsARunThatHidesAWalk()
    {
        show(Maze(1, 3));
        drag({room(0, 0), room(0, 2)});
        keys("K, Right, F6, Esc");
        QVERIFY(editor().watch() == nullptr);
    }

    void finishingIsOneStepAndCancellingNone()
    {
        const QSize size = window().size();
        watchSeed("7");
        keys("End, Esc");
        QVERIFY(editor().watch() == nullptr);
        QVERIFY(maze() == Maze());
        QVERIFY(undoSteps() == 0);
        keys("F5");
        clickOn(part<QPushButton>("finish"));
        Maze instant;
        instant.generate(7);
        QVERIFY(maze() == instant);
        QVERIFY(undoSteps() == 1);
        click({1, 0.5});
        QCOMPARE(window().size(), size);
    }

    void playsPausesAndSeeks()
    {
        watchSeed("7");
        keys("Space");
        QTRY_VERIFY(player().step() > 0);
        keys("Space");
        QVERIFY(!editor().watch()->isPlaying());
        clickOn(part<QWidget>("timeline"));
        QCOMPARE_LE(std::abs(player().step() - player().recording().steps / 2), 2);

        keys("Home, Down, Right");
        QVERIFY(part<QLabel>("commentary").text().startsWith("No unvisited neighbours"));
        QCOMPARE(player().state().backtracks, 1);
        keys("Home, Up, Right");
        QCOMPARE(player().lastStep().kind->action, "carve");
        QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {}, at(room(6, 6)));
        QVERIFY(player().current() == (Cell{6, 6}));
        QVERIFY(player().lastStep().kind->action == "carve");
    }

    void stackEntriesAndRoomsLightEachOther()
    {
        watchSeed("7");
        keys("Right, Right, Right");
        auto& stack = part<QTableView>("stack");
        hover(room(0, 0));
        QCOMPARE(stack.selectionModel()->selectedRows().value(0).row(), 2);
        const QPoint top = stack.visualRect(stack.model()->index(0, 1)).center();
        QTest::mouseMove(window().windowHandle(), stack.viewport()->mapTo(&window(), top));
        QVERIFY(editor().spotlight() == player().entry(2));
        const Editor& watching = editor();
        show(Maze());
        QVERIFY(!watching.spotlight());
    }

    void aHalfCarvedMazeCanBeKept()
    {
        watchSeed("7");
        keys("Right, Right, Right");
        clickOn(part<QPushButton>("keep-step"));
        QVERIFY(editor().analyst().result()->survey.passages == 3);
        QVERIFY(undoSteps() == 1);
        QVERIFY(!maze().origin());
    }

    void theUserChoosesAndIsToldWhyNot()
    {
        show(Maze(2, 3));
        keys("Shift+F5");
        click(room(1, 2));
        QVERIFY(hint().contains("not next to"));
        click(room(0, 1));
        click(room(0, 0));
        QVERIFY(hint().contains("has been visited"));
        keys("Down, Left");
        QTRY_VERIFY(!editor().watch()->isPlaying());
        QCOMPARE(stackShown(), (QStringList{"(0, 1)", "(0, 0)"}));
        keys("Right, Up, Return");
        QCOMPARE(text(), "_______\n|_  | |\n|_____|\n");
    }

    void everyAlgorithmPlaysInTheWindow()
    {
        const auto watchAll = [this](const char* combo, const char* key, const auto& entries) {
            for (const Algorithm* entry : entries) {
                auto& box = part<QComboBox>(combo);
                box.setCurrentIndex(box.findData(std::string(entry->id).c_str()));
                keys(key);
                QCOMPARE(&player().algorithm(), entry);
                clickOn(part<QWidget>("timeline"));
                QCOMPARE(part<CodeView>("pseudocode").code().size(), std::ssize(entry->pseudocode));
                QCOMPARE(stackShown().size(), static_cast<qsizetype>(player().depth()));
                const QImage halfway = editor().canvas().grab().toImage();
                keys("End");
                QVERIFY(editor().canvas().grab().toImage() != halfway);
                keys(editor().watch()->carving() != nullptr ? "Return" : "Esc");
            }
        };
        watchAll("generator", "F5", generators());
        watchAll("solver", "F6", solvers());
    }

    void aRunIsSavedAsAGifAndATable()
    {
        show(Maze(3, 3));
        watchSeed("2");
        expect({pressing("Save…"), naming(path("run"))});
        clickOn(part<QPushButton>("export-gif"));
        QImageReader gif(path("run.gif"));
        QCOMPARE(gif.imageCount(), player().recording().steps + 1);
        QCOMPARE(gif.loopCount(), -1);
        QVERIFY(gif.read() != gif.read());
        expect({naming(path("run"))});
        choose("export-steps");
        QCOMPARE(QString::fromStdString(contentOf(path("run.csv"))).count('\n'),
                 player().recording().steps + 1);
    }

    void homePausesARunThatHasTakenNoStepYet()
    {
        keys("F5, Home");
        editor().watch()->play();
        part<QAction>("to-start").trigger();
        QVERIFY(!editor().watch()->isPlaying() && editor().watch()->player().step() == 0);
    }
};

} // namespace mazewright::test

#include "watching_test.moc"
