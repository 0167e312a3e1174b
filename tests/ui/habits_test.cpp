#include "core/edit/dead_ends.h"
#include "core/io/reading.h"
#include "tests/ui/window_fixture.h"
#include "ui/output/render.h"
#include "ui/paint/marker_painter.h"
#include "ui/system/system.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QPrinter>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolBar>

namespace mazewright::test {

/// The window stays up and responsive, says what happens, and behaves as other programs do.
class HabitsTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<HabitsTest>("habits");

    static QString remarkIn(const QWidget& dialog) { return dialog.findChild<QLabel*>("remark")->text(); }

    static void chooseFormat(QWidget& dialog, const char* id)
    {
        auto* formats = dialog.findChild<QComboBox*>("format");
        formats->setCurrentIndex(formats->findData(id));
    }

private slots:
    static void aLoadWaitsForADialog_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("save as") << QByteArray("save-as");
        QTest::newRow("resize") << QByteArray("resize");
    }

    void aLoadWaitsForADialog()
    {
        QFETCH(const QByteArray, command);
        // Reading a pipe takes until it is written.
        if (thisSystem == System::Windows)
            QSKIP("Windows has no pipes among its files.");
        QCOMPARE(QProcess::execute("mkfifo", {path("slow.maze")}), 0);
        window().start({path("slow.maze")});
        expect({[this](QWidget& dialog) {
            writeFile(path("slow.maze"), toText(Maze(3, 3), formatNamed("maze")));
            const QPointer<QWidget> alive(&dialog);
            QTRY_VERIFY(tabs().jobs().status().value().hasEnded);
            // Once later work has been handed back, the load has had its turn too.
            bool isHandedBack = false;
            tabs().jobs().start(
                {.owner = &dialog}, [](Progress) { return true; }, [&](bool done) { isHandedBack = done; });
            QTRY_VERIFY(isHandedBack);
            QVERIFY(alive);
            QVERIFY(maze() == Maze());
            dialog.close();
        }});
        choose(command.constData());
        QVERIFY(maze() == Maze(3, 3));
        QVERIFY(tabs().count() == 1);
    }

    void aLevelTooWideForAMazeIsRefusedInWords()
    {
        Level wide({2, 5000});
        wide.setTile({0, 0}, '+');
        show(wide);
        expect({naming(path("wide.maze")), pressing("OK", "outside the limits")});
        keys("Ctrl+Shift+S");
        QVERIFY(!QFile::exists(path("wide.maze")));
    }

    void noExceptionEndsTheProgram()
    {
        editor().jobs().start(
            editor().job("Work"), [](Progress) { return 0; }, [](int) { throw Error("in a result"); });
        waitForJobs();
        QCOMPARE(hint(), "In a result.");

        struct Thrower : QObject {
            void customEvent(QEvent* /*event*/) override { throw Error("in an event"); }
        } thrower;
        QCoreApplication::postEvent(&thrower, new QEvent(QEvent::User));
        QTRY_VERIFY(hint().endsWith("In an event."));
        QCOMPARE(takeEscapedFailures(), QStringList{"In an event."});
    }

    static void paintingPortalsCanBeCancelled()
    {
        Design design = Maze(300, 300);
        asMaze(design).generate(1, "prim");
        pairDeadEnds(design, boardOf(design).bounds());
        QImage image(300, 300, QImage::Format_RGB32);
        QPainter painter(&image);
        BoardView view(design, Theme::print());
        view.medium = Medium::Image;
        ProgressState state;
        state.cancelled = true;
        QVERIFY_THROWS_EXCEPTION(Cancelled, paintMarkers(painter, view, image.rect(), Progress(state)));
    }

    void walkingOnALargeLevelIsPreparedInTheBackground()
    {
        Level large({4001, 4001});
        for (const int col : {0, 1, 2})
            large.setTile({0, col}, '+');
        show(large);
        QTest::keyClick(window().windowHandle(), Qt::Key_K);
        QCOMPARE(tabs().jobs().status().value_or(Jobs::Status{}).label, "Preparing to walk");
        waitForJobs();
        keys("Right");
        QVERIFY2(hint().startsWith("Moves: 1."), qPrintable(hint()));
    }

    void aRandomWalkAlongACorridorIsWarnedOf()
    {
        Maze corridor(316, 316);
        for (const Cell cell : corridor.bounds())
            corridor.setSolid(cell, cell.row % 2 == 1 && cell.col != (cell.row % 4 == 1 ? 315 : 0));
        show(corridor);
        tabs().preferences().set(&Choices::generator, &generatorNamed("wilson"));
        expect({pressing("Cancel", "can take very long")});
        keys("Ctrl+G");
        QCOMPARE(undoSteps(), 0);
    }

    void exportLooksForLossesEverywhereAndRemembersItsChoices()
    {
        Maze large(100, 100);
        large.setSolid({90, 90}, true);
        show(large);
        expect({[](QWidget& dialog) {
                    chooseFormat(dialog, "box");
                    QTRY_VERIFY(remarkIn(dialog).contains("solid rooms"));
                    press(dialog, "Export…");
                },
                naming(path("box")),
                [](QWidget& dialog) {
                    QCOMPARE(dialog.findChild<QComboBox*>("format")->currentData(), "box");
                    dialog.close();
                }});
        keys("Ctrl+Shift+E");
        QVERIFY(hint().contains("solid rooms"));
        keys("Ctrl+Shift+E");
    }

    void anExportOverTheOpenFileLeavesItUnsaved()
    {
        writeFile(path("level.txt"), "#####\n#   #\n#####\n");
        openFile(path("level.txt"));
        expect({pressing("Export…"), naming(path("level.txt")), pressing("Yes")});
        keys("Ctrl+Shift+E");
        QVERIFY(window().isWindowModified());
        keys("Ctrl+S");
        QCOMPARE(contentOf(path("level.txt")), "#####\n#   #\n#####\n");
    }

    void aNewTabOffersOnlyWhatSuitsIt()
    {
        keys("Ctrl+G, K");
        writeFile(path("level.txt"), "#####\n#   #\n#####\n");
        openFile(path("level.txt"));
        QVERIFY(part<QAction>("tool-wall").isChecked());
        QVERIFY(!part<QWidget>("solver").isVisible());
        keys("G");
        click(room(1, 3));
        QVERIFY(part<QWidget>("solver").isVisible());
        choose("new-game");
        QCOMPARE(part<QComboBox>("generator").currentData(), "backtracker");
    }

    void pictureChoicesAreRemembered()
    {
        keys("Ctrl+G");
        expect({[](QWidget& dialog) {
                    chooseFormat(dialog, "svg");
                    dialog.findChildren<QSpinBox*>().last()->setValue(30);
                    press(dialog, "Export…");
                },
                naming(path("week 1.2")),
                [](QWidget& dialog) {
                    QCOMPARE(dialog.findChild<QComboBox*>("format")->currentData(), "svg");
                    QCOMPARE(dialog.findChildren<QSpinBox*>().last()->value(), 30);
                    dialog.close();
                }});
        choose("export-picture");
        QVERIFY(QFile::exists(path("week 1.2.svg")));
        choose("export-picture");
    }

    void aSolidIsExportedAndItsChoicesRemembered()
    {
        keys("Ctrl+G");
        expect({[](QWidget& dialog) {
                    chooseFormat(dialog, "stl");
                    dialog.findChild<QComboBox*>("sizeBy")->setCurrentIndex(1);
                    dialog.findChild<QDoubleSpinBox*>("marble")->setValue(9);
                    press(dialog, "Export…");
                },
                naming(path("toy")),
                [](QWidget& dialog) {
                    QVERIFY(dialog.findChild<QLabel*>("remark")->text().startsWith("It is 111.1 mm wide"));
                    dialog.close();
                }});
        choose("export-picture");
        QVERIFY(contentOf(path("toy.stl")).starts_with("Made with Mazewright"));
        choose("export-picture");
    }

    void printingKeepsToThePageRange()
    {
        keys("Ctrl+G");
        const auto printed = [this](const char* range, Answer answer) {
            QPrinter printer;
            printer.setOutputFileName(path("pages.pdf"));
            printer.setPageRanges(QPageRanges::fromString(range));
            renderPages(printer, design(), {.answer = answer});
            return contentOf(path("pages.pdf"));
        };
        using enum Answer;
        QVERIFY(printed("1-2", OnSecondPage).find("/Count 2") != std::string::npos);
        QCOMPARE(printed("1", OnSecondPage).size(), printed("", Hidden).size());
        QCOMPARE(printed("2", OnSecondPage).size(), printed("", Shown).size());
        QVERIFY_THROWS_EXCEPTION(Error, printed("3", OnSecondPage));
    }

    void theToolbarFollowsTheAppearance()
    {
        const auto lightness = [this] {
            const QImage bar = part<QToolBar>("tools").grab().toImage();
            return bar.pixelColor(bar.width() - 20, bar.height() / 2).lightness();
        };
        choose("appearance-dark");
        const int dark = lightness();
        choose("appearance-light");
        const int light = lightness();
        choose("appearance-system");
        QVERIFY(dark < 100);
        QVERIFY(light > 200);
    }

    void keysGoBackToTheCanvasAfterASeed()
    {
        clickOn(part<QLineEdit>("seed"));
        keys("4, 2");
        clickOn(part<QPushButton>("generate"));
        QCOMPARE(maze().origin().value().seed, 42U);
        keys("Ctrl+Z");
        QVERIFY(maze() == Maze());
        clickOn(part<QLineEdit>("seed"));
        expect({pressing("Cancel")});
        keys("Return, Ctrl+E");
    }

    void aMirroredMazeOpensReadyToBeMadeAgain()
    {
        keys("M, Ctrl+G");
        const Maze mirrored = maze();
        expect({naming(path("m"))});
        keys("Ctrl+S, Ctrl+W");
        openFile(path("m.maze"));
        clickOn(part<QCheckBox>("new-seed"));
        keys("Ctrl+G");
        QVERIFY(maze() == mirrored);
    }

    void quittingAsksOnce()
    {
        for (const char* name : {"a", "b", "c"}) {
            show(Maze(2, 2));
            expect({naming(path(name))});
            keys("Ctrl+S, Ctrl+G");
        }
        expect({pressing("Cancel", "3 documents"), pressing("Save All")});
        QVERIFY(!window().close());
        QVERIFY(window().close());
        for (const char* name : {"a.maze", "b.maze", "c.maze"})
            QVERIFY(Maze::load(path(name).toStdString()).origin());
    }

    void aNameIsOnlyAName()
    {
        // Windows allows no "<" in a name.
        const QString name = path(thisSystem == System::Windows ? "&lt;week 1.2" : "<b>week 1.2");
        expect({naming(name)});
        keys("Ctrl+S");
        QVERIFY(QFile::exists(name + ".maze"));
        QCOMPARE(QTextDocumentFragment::fromHtml(tabs().tabBar()->tabToolTip(0)).toPlainText(),
                 QDir::toNativeSeparators(name + ".maze"));
        show(Maze(2, 2));
        expect({naming(name), pressing("Cancel", "exists already")});
        keys("Ctrl+S");
        expect({pressing("OK", "not UTF-8")});
        window().start({path(QString::fromUtf8("caf\xE9.maze"))});
        waitForJobs();
    }

    void aFileIsWatchedAfterBeingAbsent()
    {
        expect({naming(path("m"))});
        keys("Ctrl+S");
        QVERIFY(QFile::remove(path("m.maze")));
        QTRY_VERIFY(hint().contains("deleted"));
        Maze(2, 2).writeToFile(path("m.maze").toStdString());
        QTRY_VERIFY(hint().contains("changed by another program"));
    }

    void theSymbolToolSaysWhatItCannotPaint()
    {
        show(Level({3, 3}));
        keys("Y");
        QTest::keyClicks(&part<QLineEdit>("symbol"), "#");
        click(room(1, 1));
        QVERIFY(hint().contains("# cannot be painted"));
        QVERIFY(undoSteps() == 0);
    }
};

} // namespace mazewright::test

#include "habits_test.moc"
