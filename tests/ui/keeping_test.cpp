#include "core/edit/drawing.h"
#include "core/game/maze_to_game.h"
#include "core/io/reading.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/autosave_file.h"
#include "ui/system/system.h"
#include "ui/window/application.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QTabBar>
#include <QThread>
#include <QToolButton>

namespace mazewright::test {

/// What is on the screen is what is saved, printed and undone, and none of it is lost.
class KeepingTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<KeepingTest>("keeping");

    Maze showGenerated(int side = 10)
    {
        Maze generated(side, side);
        generated.generate(3);
        show(generated);
        return generated;
    }

    void select(Rect area)
    {
        keys("V");
        drag({room(area.top, area.left), room(area.bottom - 1, area.right - 1)});
    }

    [[nodiscard]] Maze saved(const QString& name) const { return Maze::load(path(name).toStdString()); }
    [[nodiscard]] const Document& document() const { return editor().document(); }

    /// Work that goes on until it is cancelled, or `mayEnd` is set.
    void startWaiting(const Jobs::Spec& spec, const std::atomic<bool>& mayEnd, int& finished)
    {
        const auto wait = [&mayEnd](Progress progress) {
            for (; !mayEnd; QThread::msleep(1))
                progress.checkCancelled();
            return true;
        };
        tabs().jobs().start(spec, wait, [&finished](bool) { ++finished; });
    }

private slots:
    static void aStrokeThatAListenerExtendsIsUndoneWhole()
    {
        Document document(Maze(2, 2));
        const auto opening = [](Direction way) {
            return [way](Design& target) { asMaze(target).setOpen(Wall({0, 0}, way), true); };
        };
        connect(
            &document, &Document::changed, &document,
            [&] { document.extendGesture(opening(Direction::South)); }, Qt::SingleShotConnection);
        document.extendGesture(opening(Direction::East));
        document.commitGesture("Draw");
        document.undo();
        QVERIFY(document.design() == Design(Maze(2, 2)));
    }

    void aSelectionHarmsNothingThatItPassesOver()
    {
        const Maze before = showGenerated();
        const Rect area{1, 1, 3, 9};
        select(area);
        keys("R");
        QVERIFY(maze() != before);
        QVERIFY(window().isWindowModified());
        QVERIFY(hint().contains("floats"));
        keys("Shift+R");
        QVERIFY(maze() == before);
        QVERIFY(document().selection() == area);
        drag({room(1, 1), room(4, 1)});
        drag({room(4, 1), room(7, 1)});
        keys("Return");
        QVERIFY(document().floating() == nullptr);
        QVERIFY(undoSteps() == 1);
        QVERIFY(extract(maze(), {4, 0, 6, 10}) == extract(before, {4, 0, 6, 10}));

        keys("Ctrl+Z");
        QVERIFY(maze() == before);
        QVERIFY(document().selection() == area);
        keys("Ctrl+Shift+Z");
        QVERIFY(document().selection() == (Rect{7, 1, 9, 9}));
    }

    void aPasteFloatsAndEscPutsItBack()
    {
        const Maze before = showGenerated();
        select({1, 1, 3, 3});
        keys("Ctrl+C, Esc, W");
        hover(room(4, 4));
        keys("Ctrl+V");
        drag({room(4, 4), room(7, 7)});
        QVERIFY(maze() != before);
        QVERIFY(extract(maze(), {3, 3, 6, 6}) == extract(before, {3, 3, 6, 6}));
        keys("Esc");
        QVERIFY(maze() == before);
        QVERIFY(!document().selection());
        QVERIFY(!window().isWindowModified());
        keys("Ctrl+V, Ctrl+X, Ctrl+V, Del");
        QVERIFY(maze() == before);
    }

    void aClickOutsideAnotherToolAndASavePutItDown()
    {
        showGenerated();
        expect({naming(path("m"))});
        const QList<std::function<void()>> ways{[this] { click(room(9, 0)); }, [this] { keys("W"); },
                                                [this] { keys("Ctrl+S"); }};
        for (const auto& putDown : ways) {
            const int steps = undoSteps();
            keys("Esc");
            select({1, 1, 3, 6});
            keys("F");
            const Maze shown = maze();
            putDown();
            keys("Esc");
            QVERIFY(maze() == shown);
            QVERIFY(undoSteps() == steps + 1);
        }
        QVERIFY(saved("m.maze") == maze());
    }

    void aLargeSelectionFloatsToo()
    {
        const Maze before = showGenerated(400);
        editor().document().setSelection(Rect{50, 10, 250, 390});
        keys("R");
        QVERIFY(maze() != before);
        keys("Shift+R");
        QVERIFY(maze() == before);
        keys("F, Esc");
        QVERIFY(maze() == before);
        QVERIFY(undoSteps() == 0);
    }

    void aRunIsSavedExportedAndPrintedAsItStands()
    {
        showGenerated();
        keys("F5, Home, Right, Right, Right");
        const Maze shown = editor().watch()->shownMaze();
        expect({pressing("Export…"), naming(path("level"))});
        keys("Ctrl+Shift+E");
        QCOMPARE(contentOf(path("level.txt")), toText(shown, formatNamed("blocks")));
        expect({pressing("Cancel", "no solution")});
        keys("Ctrl+P");
        QCOMPARE(undoSteps(), 0);

        expect({naming(path("m"))});
        keys("Ctrl+S");
        QVERIFY(saved("m.maze") == shown);
        QVERIFY(hint().contains("half carved"));
        keys("Right, Esc");
        QVERIFY(maze() == shown);
        QVERIFY(!window().isWindowModified());
    }

    void savingEndsADrag()
    {
        expect({naming(path("m"))});
        keys("Ctrl+S");
        pressAt({0.5, 2});
        hover({3.5, 2});
        QVERIFY(window().isWindowModified());
        keys("Ctrl+S, Esc");
        hover({6.5, 2});
        releaseAt({6.5, 2});
        QVERIFY(maze() != Maze());
        QVERIFY(saved("m.maze") == maze());
        QVERIFY(!window().isWindowModified());
    }

    void theUsersChoicesAreNotThrownAway()
    {
        keys("Shift+F5, Right, Down");
        QVERIFY(window().isWindowModified());
        QVERIFY(tabs().tabBar()->tabText(0).endsWith('*'));
        const Maze shown = editor().watch()->shownMaze();
        QVERIFY(flushedAutosaves() == QList<Design>{shown});
        expect({pressing("Go On Choosing"), pressing("Cancel", "Save the changes"), pressing("Keep")});
        keys("Esc, Ctrl+W");
        QVERIFY(editor().watch() != nullptr);
        keys("Esc");
        QVERIFY(editor().watch() == nullptr);
        QVERIFY(maze() == shown);
    }

    void choicesThatWereSteppedBackOverAreKeptWithTheEditsUnderThem()
    {
        showGenerated();
        click({1, 1.5});
        const Maze edited = maze();
        keys("Shift+F5, Right, Down");
        const Maze chosen = editor().watch()->shownMaze();
        keys("Home");
        const QList<Design> autosaves = flushedAutosaves();
        QVERIFY(autosaves.size() == 2);
        QVERIFY(autosaves.contains(Design(edited)));
        QVERIFY(autosaves.contains(Design(chosen)));
        keys("End");
        QCOMPARE(editor().watch()->player().step(), 2);
        expect({pressing("Keep")});
        keys("Home, Esc");
        QVERIFY(maze() == chosen);
    }

    void aRunNeverReplacesAFileUnasked()
    {
        const Maze before = showGenerated();
        expect({naming(path("m")), pressing("Cancel", "half-carved"), pressing("Save", "Save the changes")});
        keys("Ctrl+S");
        click({1, 1.5});
        const Maze edited = maze();
        keys("F5, Home, Right, Ctrl+S");
        QVERIFY(saved("m.maze") == before);
        keys("Ctrl+W");
        QVERIFY(saved("m.maze") == edited);
    }

    void oneEnterTooManyDrawsNothing()
    {
        keys("F5, Return, Return");
        QCOMPARE(undoSteps(), 1);
    }

    void undoTakesBackHalfAPortalAndNoMore()
    {
        keys("O");
        drag({room(1, 1), room(5, 5)});
        click(room(2, 2));
        keys("Ctrl+Z");
        QCOMPARE(maze().markers().portals.size(), 1U);
        keys("Ctrl+Z");
        QVERIFY(maze() == Maze());
    }

    void escLeavesSavesAndOtherTabsAlone()
    {
        std::atomic<bool> mayEnd = false;
        int finished = 0;
        show(Maze(2, 2));
        startWaiting(editor().job("Other tab"), mayEnd, finished);
        tabs().add(Maze(3, 3));
        startWaiting(editor().job("Mine"), mayEnd, finished);
        startWaiting(editor().job("Saving", Jobs::Kind::Save), mayEnd, finished);
        QTest::keyClick(window().windowHandle(), Qt::Key_Escape);
        const bool wasTold = QTest::qWaitFor([this] { return hint() == "\"Mine\" was cancelled."; });
        QTest::keyClick(window().windowHandle(), Qt::Key_Escape);
        mayEnd = true;
        waitForJobs();
        QVERIFY(wasTold);
        QCOMPARE(finished, 2);
    }

    // The program that aRequestToEndFlushesTheAutosave() ends. A maze this large is autosaved after 15 s.
    void drawsAndWaits()
    {
        if (qEnvironmentVariableIsEmpty("MAZEWRIGHT_TEST_VICTIM"))
            QSKIP("Runs only as part of another test.");
        show(Maze(1001, 1001));
        keys("S, Right, Space");
        writeFile(qEnvironmentVariable("MAZEWRIGHT_TEST_VICTIM"), "drawn");
        QTest::qWait(60'000);
    }

    void aRequestToEndFlushesTheAutosave()
    {
        if (thisSystem == System::Windows)
            QSKIP("Windows asks a program to end through its windows, and the offscreen platform has none.");
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << "MAZEWRIGHT_TEST_VICTIM=" + path("ready"));
        victim.start(QCoreApplication::applicationFilePath(),
                     {"keeping", "drawsAndWaits", "-nocrashhandler"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path("ready")), 30'000);
        victim.terminate();
        QVERIFY(victim.waitForFinished());
        expect({pressing("Restore")});
        window().start({});
        waitForJobs();
        QVERIFY(maze().numRows() == 1001);
        QVERIFY(maze().markers().start == (Cell{0, 1}));
    }

    void anAutosaveIsNeverGuessedAt()
    {
        Design noWalls = readDesign("Level 1\r\n\r\n████\r\n█S █\r\n█ G█\r\n████\r\n").design;
        clearArea(noWalls, boardOf(noWalls).bounds());
        Design arcade = Level::load(MAZEWRIGHT_SOURCE_DIR "/resources/samples/arcade.txt");
        paintSolid(arcade, {4, 2}, true);
        for (const Design& original :
             {noWalls, arcade, resized(noWalls, {1, 9}, {}), Design(Level({1, 1}))}) {
            writeAutosave(path("copy"), original, "name", {}, {});
            const Design restored = readAutosave(path("copy"), {}).design;
            QVERIFY(restored == original);
            QCOMPARE(toText(restored, nativeFormat(restored)), toText(original, nativeFormat(original)));
        }
        const std::string whole = contentOf(path("copy"));
        writeFile(path("copy"), whole.substr(0, whole.size() - 3));
        QVERIFY_THROWS_EXCEPTION(Error, readAutosave(path("copy"), {}));
    }

    static void everyVersionOfTheAutosaveRestores()
    {
        const auto restored = [](const QString& name) {
            return readAutosave(fixturePath("versions/" + name + ".autosave"), {});
        };
        QVERIFY(restored("1-maze").design ==
                Design(Maze::load(fixturePath("versions/1.maze").toStdString())));
        QCOMPARE(restored("1-maze").link.path, "/mazes/one.maze");
        QVERIFY(restored("1-pacman").design ==
                Design(Level::load(fixturePath("versions/1-autosaved.txt").toStdString())));
        for (const char* name : {"1-open-row", "2-open-row"})
            QCOMPARE(toText(restored(name).design, formatNamed("blocks")),
                     contentOf(fixturePath("own/open-row.txt")));
    }

    void aCopiedLevelIsNeverGuessedAt()
    {
        show(readDesign("#####\n#.$.#\n#...#\n#####\n").design);
        select({1, 2, 2, 3});
        keys("Ctrl+C");
        // As another running Mazewright would get it.
        auto* copy = new QMimeData;
        for (const QString& type : QGuiApplication::clipboard()->mimeData()->formats())
            copy->setData(type, QGuiApplication::clipboard()->mimeData()->data(type));
        QGuiApplication::clipboard()->setMimeData(copy);
        click(room(2, 1));
        keys("Ctrl+V");
        QCOMPARE(text("blocks"), "#####\n#.$.#\n#$..#\n#####\n");
    }
};

} // namespace mazewright::test

#include "keeping_test.moc"
