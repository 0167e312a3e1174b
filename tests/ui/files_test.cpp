#include "core/game/maze_to_game.h"
#include "core/generate/generator.h"
#include "core/io/reading.h"
#include "tests/ui/window_fixture.h"
#include "ui/document/autosave_file.h"
#include "ui/features/generating.h"

#include <QComboBox>
#include <QDirIterator>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSemaphore>
#include <QStandardPaths>
#include <QTextBrowser>
#include <QToolButton>

namespace mazewright::test {

class FilesTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<FilesTest>("files");

    void saveAs(const QString& name)
    {
        expect({naming(path(name))});
        keys("Ctrl+Shift+S");
    }

    static bool hasAutosave()
    {
        return QDirIterator(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                            {"*.autosave"}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext();
    }

private slots:
    void drawsWatchesSavesReopensAndExports()
    {
        click({1, 0.5});
        keys("Ctrl+Z, F5, End");
        expect({naming(path("mine"))});
        keys("Ctrl+S");
        const Maze saved = maze();
        QVERIFY(saved.origin());
        QVERIFY(!window().isWindowModified());
        keys("Ctrl+W");
        openFile(path("mine.maze"));
        QVERIFY(maze() == saved);
        QVERIFY(tabs().count() == 1);

        QString preview;
        expect({[&preview](QWidget& dialog) {
                    auto* formats = dialog.findChild<QComboBox*>("format");
                    formats->setCurrentIndex(formats->findData("pacman"));
                    QTRY_VERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().startsWith('X'));
                    preview = dialog.findChild<QPlainTextEdit*>()->toPlainText();
                    press(dialog, "Export…");
                },
                naming(path("level"))});
        keys("Ctrl+Shift+E");
        QCOMPARE(contentOf(path("level.txt")), preview.toStdString());
        click({1, 0.5});
        keys("Ctrl+E");
        QCOMPARE(contentOf(path("level.txt")), text("pacman"));

        openFile(path("level.txt"));
        QVERIFY(editor().levelView() == LevelView::Graph);
        QVERIFY(!level().isFloor({2, 2}));
        click(room(2, 2));
        QVERIFY(level().isFloor({2, 2}));
    }

    void closingWithUnsavedWorkAsks()
    {
        click({1, 0.5});
        expect({pressing("Cancel", "Save the changes")});
        QVERIFY(!window().close());
        expect({pressing("Save"), naming(path("kept"))});
        keys("Ctrl+W");
        QVERIFY(Maze::load(path("kept.maze").toStdString()).isOpen({{0, 0}, Direction::East}));
        QVERIFY(maze() == Maze());
        click({1, 0.5});
        expect({pressing("Discard")});
        QVERIFY(window().close());
    }

    void aFailedSaveChangesNeitherFile()
    {
        show(generateGameLevel(1));
        saveAs("level.txt");
        const std::string before = contentOf(path("level.txt"));
        QVERIFY(QFile::remove(path("level_rotation.txt")));
        QVERIFY(QDir().mkdir(path("level_rotation.txt")));
        click(room(4, 2));
        expect({pressing("OK", "level_rotation.txt")});
        keys("Ctrl+S");
        QVERIFY(contentOf(path("level.txt")) == before);
        QVERIFY(window().isWindowModified());
        QCOMPARE(QDir(path("")).entryList(QDir::Files), QStringList{"level.txt"});
    }

    void aBadFileChangesNothing()
    {
        writeFile(path("bad.txt"), "+---+---+\n|       |\n+- -+---+\n");
        expect({pressing("Cancel", "Line 3, column 3")});
        openFile(path("bad.txt"));
        QVERIFY(tabs().count() == 1);
        QVERIFY(maze() == Maze());
    }

    void anAmbiguousFileGetsTheImportDialog()
    {
        writeFile(path("a.csv"), "0,1,0,1\n1,1,0,0\n0,0,1,1\n1,0,1,0\n");
        expect({[](QWidget& dialog) {
            dialog.findChild<QComboBox*>("wall")->setCurrentText("1");
            press(dialog, "Open");
        }});
        openFile(path("a.csv"));
        QVERIFY(level().isFloor({0, 0}));
        QVERIFY(!level().isFloor({0, 1}));
    }

    void aRotationFileOffersItsLevel()
    {
        expect({pressing("Open arcade.txt")});
        openFile(MAZEWRIGHT_SOURCE_DIR "/resources/samples/arcade_rotation.txt");
        QCOMPARE(editor().document().name(), "arcade.txt");
    }

    void saysWhatAFormatWouldLose()
    {
        const std::string original = "A title\n+-+-+\n|S G|\n+-+-+\n";
        writeFile(path("art.txt"), original);
        openFile(path("art.txt"));
        QVERIFY(hint().contains("skipped 1 line"));
        keys("Ctrl+L");
        expect({pressing("Save as .maze…", "locks and the text round the maze"), naming(path("art"))});
        keys("Ctrl+S");
        QVERIFY(contentOf(path("art.txt")) == original);
        QVERIFY(Maze::load(path("art.maze").toStdString()) == maze());
    }

    void noticesAChangeByAnotherProgram()
    {
        saveAs("shared");
        Maze(2, 2).writeToFile(path("shared.maze").toStdString());
        QTRY_VERIFY(hint().contains("changed by another program"));
        expect({pressing("Cancel", "changed by another program")});
        keys("Ctrl+S");
        press(editor().hintBar(), "Reload");
        QTRY_VERIFY(maze() == Maze(2, 2));
        QVERIFY(!window().isWindowModified());
    }

    // The program that getsWorkBackAfterBeingKilled() kills.
    void drawsAndWaits()
    {
        if (qEnvironmentVariableIsEmpty("MAZEWRIGHT_TEST_VICTIM"))
            QSKIP("Runs only as part of another test.");
        click({4, 2.5});
        QTRY_VERIFY_WITH_TIMEOUT(hasAutosave(), 30'000);
        QTest::qWait(60'000);
    }

    void getsWorkBackAfterBeingKilled()
    {
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment() << "MAZEWRIGHT_TEST_VICTIM=1");
        victim.start(QCoreApplication::applicationFilePath(), {"files", "drawsAndWaits"});
        QTRY_VERIFY_WITH_TIMEOUT(hasAutosave(), 30'000);
        window().start({}); // Offers nothing while the other is alive.
        victim.kill();
        QVERIFY(victim.waitForFinished());
        expect({pressing("Restore", "Untitled")});
        window().start({});
        waitForJobs();
        QVERIFY(maze().isOpen({{2, 3}, Direction::East}));
        QVERIFY(window().isWindowModified());
    }

    void anAutosaveKeepsWhatALevelsFormatCannot()
    {
        Design blocks = readDesign("1,1,1,1\n1,0,0,1\n1,1,1,1\n").design;
        boardOf(blocks).setMarkers({.portals = {{{1, 1}, {1, 2}}}});
        for (const Design& original : {blocks, Design(generateGameLevel(3))}) {
            writeAutosave(path("copy"), original, "name", {}, {});
            QVERIFY(readAutosave(path("copy"), {}).design == original);
        }
    }

    void opensDroppedRecentAndSampleFiles()
    {
        Maze(3, 3).writeToFile(path("dropped.maze").toStdString());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path("dropped.maze"))});
        // The newest Qt prefers a constructor that the oldest lacks.
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QDragEnterEvent enter(at(room(1, 1)), Qt::CopyAction, &data, {}, {});
        QT_WARNING_POP
        QDropEvent drop(at(room(1, 1)), Qt::CopyAction, &data, {}, {});
        QCoreApplication::sendEvent(window().windowHandle(), &enter);
        QCoreApplication::sendEvent(window().windowHandle(), &drop);
        QTRY_VERIFY(maze() == Maze(3, 3));
        QCOMPARE(DocumentFiles::recentFiles(), QStringList{path("dropped.maze")});

        for (const QString& sample : QDir(":/samples").entryList().filter(QRegularExpression("^[^_]*$"))) {
            choose(qPrintable(sample));
            QCOMPARE(hasErrors(editor().analyst().result()->problems), sample == "broken-level.txt");
        }
        QCOMPARE(tabs().count(), 11);
    }

    void theGameTemplateBecomesThreeFiles()
    {
        choose("new-game");
        keys("Ctrl+G");
        QCOMPARE(part<QLabel>("verdict").text(), "Ready for the game.");
        const Reply asMine = [this](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("mine");
            dialog.findChild<QLineEdit*>("folder")->setText(path("game"));
            press(dialog, "Export");
        };
        expect({asMine});
        choose("export-game");
        keys("Ctrl+G, Ctrl+E");
        QCOMPARE(QDir(path("game")).entryList(QDir::Files),
                 (QStringList{"mine.txt", "mine_mazedata.py", "mine_rotation.txt"}));
        choose("convert");
        QVERIFY(Level::load(path("game/mine.txt").toStdString()) == level());
        QVERIFY(editor().document().name() == "mine");
        QVERIFY(editor().mirror().leftRight);
        keys("U");
        click(room(4, 1));
        keys("Ctrl+E");
        QVERIFY(Level::load(path("game/mine.txt").toStdString()) == level());
        choose("new-game");
        keys("Ctrl+G");
        expect({asMine, pressing("Cancel", "mine.txt exists already")});
        choose("export-game");
    }

    void exportsPictures()
    {
        keys("Ctrl+G");
        expect({pressing("Export…"), naming(path("picture"))});
        choose("export-picture");
        QCOMPARE(QImage(path("picture.png")).size(), QSize(264, 264));
    }

    void aStaleResultIsDropped()
    {
        QSemaphore mayEnd;
        editor().apply("Slow", [&mayEnd](Design& target, Progress) {
            mayEnd.acquire();
            target = Maze(2, 2);
            return QString();
        });
        QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, at({1, 0.5}));
        mayEnd.release();
        waitForJobs();
        QVERIFY(maze().numRows() == 10);
        QVERIFY(maze().isOpen({{0, 0}, Direction::East}));
        QVERIFY(hint().contains("dropped"));
    }

    void longWorkEndsWithCancelOrWithItsTab()
    {
        const auto endless = [](Design&, Progress progress) -> QString {
            for (;;)
                progress.report(1, 2);
        };
        editor().apply("Endless", endless);
        QCoreApplication::processEvents();
        clickOn(part<QToolButton>("cancel-work"));
        QCOMPARE(undoSteps(), 0);
        editor().apply("Endless", endless);
        keys("Ctrl+W");
        QVERIFY(tabs().jobs().isIdle());
    }

    void aLargeMazeNeverShowsOldStatistics()
    {
        show(Maze(400, 400));
        keys("Ctrl+G");
        QTRY_VERIFY(part<QLabel>("facts").text().startsWith("Perfect"));
        QTest::keySequence(window().windowHandle(), QKeySequence::Undo);
        QVERIFY(!part<QLabel>("facts").text().startsWith("Perfect"));
        QTRY_VERIFY(part<QLabel>("facts").text().startsWith("Not perfect"));
    }

    void helpOpensAndNoKeyIsTakenTwice()
    {
        for (const char* page : {"manual", "shortcuts"}) {
            choose(page);
            QCOMPARE_GT(window().findChildren<QTextBrowser*>().last()->toPlainText().size(), 800);
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : window().findChildren<QAction*>()) {
            for (const QKeySequence& key :
                 action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken.insert(key);
            }
        }
    }

    void aTabKeepsTheShareOfLoopsThatItWasMadeWith()
    {
        Maze made(8, 8);
        generate(made, {.seed = 1, .braid = 0.125});
        writeFile(path("loops.maze"), toText(made, maze_file::entry));
        openFile(path("loops.maze"));
        QCOMPARE(editor().attached<Generating>().braid, 0.125);
    }

    void aFileIsNotOpenedTwiceWithOptions()
    {
        writeFile(path("level.txt"), "#####\n#...#\n#####\n");
        openFile(path("level.txt"));
        expect({naming(path("level.txt")), pressing("Open")});
        choose("import");
        QCOMPARE(std::ranges::count(tabs().editors(), path("level.txt"),
                                    [](const Editor* each) { return each->document().file().path; }),
                 1);
    }
};

} // namespace mazewright::test

#include "files_test.moc"
