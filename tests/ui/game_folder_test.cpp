#include "core/edit/drawing.h"
#include "core/game/arcade.h"
#include "core/game/game_export.h"
#include "core/game/game_folder.h"
#include "core/game/layout_figures.h"
#include "core/game/maze_to_game.h"
#include "tests/app/game_layouts.h"
#include "tests/ui/collection_fixture.h"
#include "ui/canvas/canvas.h"
#include "ui/features/game_link.h"
#include "ui/python/python.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace mazewright::test {

class GameFolderTest : public CollectionFixture {
    Q_OBJECT
    static inline const bool added = addSuite<GameFolderTest>("game_folder");

    [[nodiscard]] std::string mazeData() const { return contentOf(path("mazedata.py")); }
    [[nodiscard]] bool saysReady() const
    {
        return part<QLabel>("facts").text().contains("ready for the game");
    }

    /// With the level that the stand-in's class is for, which has no comments.
    void setUpGame()
    {
        for (const char* name : {"mazedata.py", "run.py"})
            writeFile(path(name), contentOf(fixturePath(QString("game/") + name)));
        Maze maze = gameTemplate();
        forEachWallWithin(maze.bounds(), [&maze](Wall wall) { drawWall(maze, wall, maze.isInner(wall)); });
        Level mine = gameLevelFrom(maze);
        mine.setMarkers({.portals = mine.markers().portals});
        std::vector<OutputFile> files = gameFiles(mine, "mine", path("").toStdString());
        files.pop_back();
        saveFiles(files);
    }

    void createPack()
    {
        create("new-set", 5,
               [](QWidget& dialog) { dialog.findChild<QComboBox*>("legend")->setCurrentIndex(0); });
    }

    void moveStart(int row, int col)
    {
        keys("S");
        click(room(row, col));
    }

    [[nodiscard]] Reply choosingTheGame(const QString& button) const
    {
        return [this, button](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("new");
            dialog.findChild<QLineEdit*>("folder")->setText(path(""));
            press(dialog, button);
        };
    }

    static Reply showing(const QString& line, const QString& button)
    {
        return [line, button](QWidget& dialog) {
            QVERIFY(dialog.findChild<QPlainTextEdit*>()->toPlainText().contains(line));
            press(dialog, button);
        };
    }

private slots:
    void savingOverAnExportSaysThatItsClassIsBehind()
    {
        show(generateArcadeLevel(1));
        expect({choosingTheGame("Export")});
        choose("export-game");
        QCOMPARE(editor().document().name(), "new");
        moveStart(4, 1);
        expect({naming(path("new.txt"))});
        answerOthersWith([](QWidget& dialog) {
            press(dialog, dialog.windowTitle().contains("Save") ||
                                  !dialog.findChild<QLabel*>("qt_msgbox_label")->text().contains("rotation")
                              ? "Yes"
                              : "Replace");
        });
        keys("Ctrl+S");
        QVERIFY2(hint().contains("E writes its class anew"), qPrintable(hint()));
        answerOthersWith({});
        keys("Ctrl+E");
        QVERIFY(contentOf(path("new_mazedata.py")).find("pacmanStart = (1, 4)") != std::string::npos);
    }

    void aLevelTakesItsClassAndSavingKeepsThatInStep()
    {
        setUpGame();
        const std::string text = contentOf(path("mine.txt"));
        const std::string before = mazeData();
        openFile(path("mine.txt"));
        QVERIFY(level().markers().start == (Cell{32, 26}));
        QVERIFY(saysReady());
        keys("Ctrl+S");
        QVERIFY(contentOf(path("mine.txt")) == text);
        QVERIFY(mazeData() == before);

        moveStart(32, 21);
        expect({showing("+         self.pacmanStart = (21, 32)", "Cancel"),
                showing("pacmanStart", "Save Only the Level")});
        keys("Ctrl+S");
        QCOMPARE(contentOf(path("mine.txt")), text);
        keys("Ctrl+S");
        QVERIFY(mazeData() == before);
        QVERIFY(!saysReady());
        expect({showing("pacmanStart", "Change It")});
        keys("Ctrl+S");
        QVERIFY(saysReady());
        moveStart(32, 18);
        keys("Ctrl+S");
        QCOMPARE(findLevelClass(mazeData(), "mine").value().setup.value().start, (Cell{32, 18}));
    }

    void aClassEditedByHandIsNoticedAndNeverUndoneUnasked()
    {
        setUpGame();
        openFile(path("mine.txt"));
        moveStart(32, 21);
        expect({pressing("Change It")});
        keys("Ctrl+S");
        writeFile(path("mazedata.py"),
                  QByteArray(mazeData().c_str()).replace("(21, 32)", "(1, 32)").toStdString());
        QTRY_VERIFY(hint().contains("The class Mine in mazedata.py was changed") && !saysReady());

        Editor& mine = editor();
        createPack();
        expect({choosingTheGame("Install"), pressing("Change It")});
        choose("collection-finish");
        tabs().setCurrentWidget(&mine);
        expect({showing("-         self.pacmanStart = (1, 32)", "Cancel")});
        keys("F9");
        QVERIFY(!hint().contains("The game is starting"));
        QCOMPARE(findLevelClass(mazeData(), "mine").value().setup.value().start, (Cell{32, 1}));
    }

    void aCopyElsewhereKeepsWhatTheClassSaid()
    {
        setUpGame();
        openFile(path("mine.txt"));
        expect({naming(path("copy"))});
        keys("Ctrl+Shift+S");
        QCOMPARE(Level::load(path("copy.txt").toStdString()).markers().start, (Cell{32, 26}));
    }

    void aClassThatIsNotUnderstoodIsNotReady()
    {
        setUpGame();
        const std::string odd =
            QByteArray(mazeData().c_str()).replace("(26, 32)", "start_of(self)").toStdString();
        writeFile(path("mazedata.py"), odd);
        openFile(path("mine.txt"));
        moveStart(32, 21);
        keys("Ctrl+S");
        QVERIFY(!saysReady());
        QVERIFY(mazeData() == odd);
    }

    void oneKeyInstallsAndPlays()
    {
        setUpGame();
        show(generateArcadeLevel(1));
        expect({choosingTheGame("Play"), showing("class LevelNew(MazeBase):", "Change It")});
        keys("F9");
        QTRY_VERIFY(QFile::exists(path("played")) && contentOf(path("played")) == "new (15, 26)");
        QVERIFY(editor().document().file().path == path("new.txt"));
        QVERIFY(!editor().hasUnsavedWork());
        moveStart(32, 26);
        keys("F9");
        QTRY_COMPARE(contentOf(path("played")), "new (26, 32)");
        QCOMPARE(QDir(path("")).entryList({"new*", "__*"}), (QStringList{"new.txt", "new_rotation.txt"}));
    }

    static void installsEditsAndPlaysInAnyLayout_data() { addGameLayouts(); }

    void installsEditsAndPlaysInAnyLayout()
    {
        QFETCH(const GameLayout, layout);
        layOutGame(layout, path(""));
        show(generateArcadeLevel(1));
        expect({choosingTheGame("Play"), pressing("Change It")});
        keys("F9");
        const QString played = path(layout.working + "/played");
        QTRY_VERIFY2(QFile::exists(played) && contentOf(played).ends_with("new (15, 26)"),
                     qPrintable(hint()));
        QCOMPARE(editor().document().file().path, QDir::cleanPath(path(layout.levels + "/new.txt")));
        moveStart(32, 26);
        keys("F9");
        QTRY_VERIFY(contentOf(played).ends_with("new (26, 32)"));
        QVERIFY(saysReady());
    }

    void aLevelThatTheGameDoesNotComeToIsNotReady()
    {
        setUpGame();
        QFile::copy(path("mine.txt"), path("spare.txt"));
        QFile::copy(path("mine_rotation.txt"), path("spare_rotation.txt"));
        openFile(path("spare.txt"));
        QVERIFY(!saysReady());
        expect({showing("class LevelSpare", "Change It")});
        keys("F9");
        QTRY_VERIFY(QFile::exists(path("played")));
        QVERIFY(saysReady());

        writeFile(path("mazedata.py"),
                  QByteArray(mazeData().c_str()).replace("[level]", "[0]").toStdString());
        QTRY_VERIFY(!saysReady());
        moveStart(32, 21);
        QVERIFY(!saysReady());
    }

    void theCanvasShowsTheCoveredRowsAndThePlayer()
    {
        show(generateArcadeLevel(1));
        const auto colourAt = [this](QPointF place) {
            const Canvas& canvas = editor().canvas();
            const QImage image = canvas.viewport()->grab().toImage();
            return image.pixelColor(canvas.mapFromScene(place) * image.devicePixelRatio());
        };
        const QPointF backOfPlayer(14.3, 26.5); // Between the nodes in columns 12 and 15.
        const QColor player = colourAt(backOfPlayer);
        const QColor shaded = colourAt(room(1, 2));
        QVERIFY(player.red() > 200);
        QVERIFY(player.blue() < 100);
        QCOMPARE(colourAt(room(35, 2)), shaded);
        editor().attached<GameLink>().setUse(Use::Any);
        QVERIFY(colourAt(room(1, 2)) != shaded);
        QVERIFY(colourAt(backOfPlayer) != player);
    }

    void aGameThatFailsIsExplained()
    {
        setUpGame();
        openFile(path("mine.txt"));
        writeFile(path("run.py"), "raise ModuleNotFoundError(\"No module named 'pygame'\")\n");
        keys("F9");
        QTRY_VERIFY(hint().contains(QRegularExpression("-m pip install (numpy )?pygame")));
        writeFile(path("run.py"), "\n1 / 0\n");
        keys("F9");
        QTRY_VERIFY(hint().contains("in run.py, line 2: ZeroDivisionError"));
    }

    void aPythonThatOnlyOffersToInstallOneLeavesAWayOut()
    {
        const QString real = writeLauncher(path("mine"), findPython({}).value().program);
        setUpGame();
        openFile(path("mine.txt"));
        const QString stub = writeLauncher(path("python3"), path("missing"));
        const auto restore = qScopeGuard([searched = qgetenv("PATH")] { qputenv("PATH", searched); });
        qputenv("PATH", path("").toLocal8Bit());
        if (findPython({}))
            QSKIP("This computer has a Python where installers put it, which is found without the path.");
        keys("F9");
        QVERIFY(hint().contains("needs Python 3"));

        expect({naming(stub), naming(real)});
        press(editor().hintBar(), "Choose Python…");
        QTRY_VERIFY(hint().contains("is not Python 3.8"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        press(editor().hintBar(), "Choose Python…");
        QTRY_VERIFY(QFile::exists(path("played")));
    }

    void aPackGoesInWholeOrNotAtAll()
    {
        setUpGame();
        const std::string before = mazeData();
        createPack();
        QDir(path("")).mkdir("new3_rotation.txt");
        expect({choosingTheGame("Install"), pressing("Change It")});
        choose("collection-finish");
        QVERIFY(hint().contains("new3_rotation.txt"));
        QVERIFY(mazeData() == before);
        QVERIFY(!QFile::exists(path("new1.txt")));

        QDir(path("")).rmdir("new3_rotation.txt");
        expect({choosingTheGame("Install"), showing("5:LevelNew5", "Change It")});
        choose("collection-finish");
        const std::string first = contentOf(path("new1.txt"));
        const std::string second = contentOf(path("new2.txt"));
        clickOnMember(1);
        choose("member-roll");
        choose("collection-finish");
        QVERIFY(contentOf(path("new1.txt")) == first && contentOf(path("new2.txt")) != second);
        openFile(path("new5.txt"));
        QVERIFY(saysReady());
        QVERIFY(hasClass(path("new5.txt").toStdString()));
    }

    void theGalleryOffersSixAndTheFiguresFollowEdits()
    {
        QString caption;
        expect({[&caption](QWidget& dialog) {
            const QList<QToolButton*> choices = dialog.findChildren<QToolButton*>();
            QCOMPARE(choices.size(), 6);
            QTRY_VERIFY(!choices[4]->icon().isNull());
            const qint64 first = choices[4]->icon().cacheKey();
            press(dialog, "Roll Again");
            QTRY_VERIFY(choices[4]->icon().cacheKey() != first);
            QTest::mouseClick(choices[4], Qt::LeftButton);
            caption = choices[4]->text();
            QTest::keyClick(&dialog, Qt::Key_Return);
        }});
        choose("new-arcade");
        const QList<QLabel*> figures = part<QWidget>("game-dock").findChildren<QLabel*>("figure");
        QCOMPARE(caption, figures[0]->text() + " junctions, " + figures[1]->text() + " loops");
        const int loops = figures[1]->text().toInt();
        keys("M, W");
        click(room(20, 13));
        QCOMPARE(figures[1]->text().toInt(), loops - 1);
    }

    void aFlipLeavesTheDoorOnTop()
    {
        show(generateArcadeLevel(1));
        keys("Shift+F");
        QVERIFY(findHouse(level()) == (House{{16, 13}}));
    }
};

} // namespace mazewright::test

#include "game_folder_test.moc"
