#include "core/check/analysis.h"
#include "core/solve/keys.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/system/system.h"

#include <QDir>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace mazewright::test {

/// The window as a whole: how much it shows, where things stay, and how a newcomer starts.
class CalmTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<CalmTest>("calm");

    static int itemsIn(const QWidget& menu)
    {
        int count = 0;
        for (const QAction* action : menu.actions()) {
            if (!action->isVisible() || action->isSeparator())
                continue;
            const QMenu* inner = QMenu::menuInAction(action);
            count += inner != nullptr ? itemsIn(*inner) : 1;
        }
        return count;
    }

    [[nodiscard]] QStringList namesInStack() const
    {
        QStringList names;
        for (const Editor* tab : tabs().editors())
            names << tab->document().name();
        return names;
    }

    void verifyCurrentTab(const QString& name)
    {
        QCOMPARE(editor().document().name(), name);
        QCOMPARE(tabs().tabBar()->tabText(tabs().tabBar()->currentIndex()), name);
    }

    /// What is on the screen, where grab() would paint it afresh.
    [[nodiscard]] QImage shownCanvas() const
    {
        const QWidget& viewport = *editor().canvas().viewport();
        const QPoint corner = viewport.mapTo(&window(), QPoint());
        return window()
            .screen()
            ->grabWindow(window().winId(), corner.x(), corner.y(), viewport.width(), viewport.height())
            .toImage()
            .convertToFormat(QImage::Format_RGB32);
    }

    static double shareThatDiffers(const QImage& one, const QImage& other)
    {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                count += static_cast<int>(std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 90);
        }
        return count / (static_cast<double>(one.width()) * one.height());
    }

private slots:
    void menusAndToolBarStayShort()
    {
        for (const char* sample : {"heart.maze", "round.maze", "arcade.txt", "dungeon.txt"}) {
            choose(sample);
            QCoreApplication::processEvents();
            const auto icons = std::ranges::count_if(part<QToolBar>("tools").findChildren<QToolButton*>(),
                                                     &QWidget::isVisible);
            QCOMPARE_LE(icons, 20);
            QCOMPARE_LE(itemsIn(*window().menuBar()), 92);
        }
    }

    void newShowsAPictureOfEachThing()
    {
        expect({[](QWidget& dialog) {
                    int pictures = 0;
                    for (const QLabel* label : dialog.findChildren<QLabel*>())
                        pictures += static_cast<int>(!label->pixmap().isNull());
                    QCOMPARE(pictures, 6);
                    QCOMPARE_LE(dialog.height(), 640);
                    QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                },
                pressing("Create")});
        keys("Ctrl+N");
        QVERIFY(isMaze(design()));
    }

    void aLessonPlaysTheBacktracker()
    {
        editor().preferences().set(&Choices::generator, &generatorNamed("prim"));
        expect({picking("new-lesson")});
        keys("Ctrl+N");
        QVERIFY(editor().watch() != nullptr && editor().watch()->isPlaying());
        QVERIFY(editor().watch()->player().algorithm().workingSet == WorkingSet::Stack);
    }

    void aNewDungeonCanBeWon()
    {
        expect({picking("new-dungeon"), pressing("Create")});
        keys("Ctrl+N");
        QVERIFY(hasDoors(design()) && editor().hasUnsavedWork());
        QVERIFY(editor().analyst().result()->solution.outcome == Outcome::Solved);
        QVERIFY(!hasErrors(editor().analyst().result()->problems));
        QVERIFY(part<QLabel>("facts").text().contains(" 0 loops"));
    }

    void samplesDropDownInTheDialog()
    {
        expect({[](const QWidget& dialog) {
            dialog.findChildren<QMenu*>().last()->actions().first()->trigger();
        }});
        keys("Ctrl+N");
        verifyCurrentTab("Heart");
    }

    void theFirstScreenLeadsToABook()
    {
        expect({[](QWidget& dialog) {
            QCOMPARE(dialog.windowTitle(), "New Book");
            press(dialog, "Cancel");
        }});
        press(editor().hintBar(), "Book…");
        QTest::qWait(50);
    }

    void thePrinterOnTheToolBarPrints()
    {
        // Elsewhere the dialog is the system's own, which a test cannot answer.
        const bool hasDialogOfQt = thisSystem == System::Linux;
        if (!hasDialogOfQt && QPrinter().outputFormat() == QPrinter::NativeFormat)
            QSKIP("there is a real printer");
        const Reply toFile = [this](QWidget& dialog) {
            auto& printing = dynamic_cast<QPrintDialog&>(dialog);
            printing.printer()->setOutputFileName(path("printed.pdf"));
            printing.done(QDialog::Accepted);
        };
        keys("Ctrl+G");
        expect({pressing("Print…"), hasDialogOfQt ? toFile : pressing("OK", "No printer")});
        for (QToolButton* button : part<QToolBar>("tools").findChildren<QToolButton*>()) {
            if (button->defaultAction() == &part<QAction>("print"))
                clickOn(*button);
        }
        if (hasDialogOfQt)
            QVERIFY(contentOf(path("printed.pdf")).ends_with("%%EOF\n"));
    }

    void tabsStayWhenAPanelOpens()
    {
        const auto place = [this] { return tabs().tabBar()->mapTo(&window(), QPoint()); };
        const QPoint before = place();
        keys("F5");
        QVERIFY(part<QDockWidget>("list-dock").isVisible());
        QCOMPARE(place(), before);
    }

    void theLevelStaysWhenAProblemAppears()
    {
        choose("dungeon.txt");
        QTest::qWait(20);
        const QRect before = editor().canvas().geometry();
        for (const Cell cell : {Cell{1, 2}, Cell{2, 1}}) {
            if (isWalkable(design(), cell))
                click(room(cell.row, cell.col));
        }
        QTRY_VERIFY(part<QDockWidget>("problems-dock").isVisible());
        QTest::qWait(20);
        QCOMPARE(editor().canvas().geometry(), before);
    }

    void escLeavesAPresentationBeforeTheRun()
    {
        keys("F5");
        choose("present");
        keys("Esc");
        QVERIFY(!editor().preferences()->isPresenting && editor().watch() != nullptr);
    }

    void tabsAreChosenMovedAndClosed()
    {
        for (const char* name : {"a", "b", "c"})
            tabs().add(Maze(3, 3), name);
        QTabBar& bar = *tabs().tabBar();
        QCoreApplication::processEvents();
        clickOn(bar, bar.tabRect(0).center() - QPoint(bar.tabRect(0).width() / 4, 0));
        verifyCurrentTab("a");
        bar.moveTab(0, 2);
        QCOMPARE(namesInStack(), (QStringList{"b", "c", "a"}));
        verifyCurrentTab("a");
        keys("Ctrl+Tab");
        verifyCurrentTab("b");
        clickOn(*bar.tabButton(1, QTabBar::RightSide));
        QCOMPARE(namesInStack(), (QStringList{"b", "a"}));
        verifyCurrentTab("b");
        keys("Ctrl+W");
        verifyCurrentTab("a");
    }

    void theZoomFigureFits()
    {
        const double fitted = editor().canvas().zoom();
        keys("Ctrl+=");
        QCOMPARE_GT(editor().canvas().zoom(), fitted);
        clickOn(part<QToolButton>("zoom"));
        QCOMPARE(editor().canvas().zoom(), fitted);
    }

    static void aLargeMazeIsRoughOnlyForAMoment_data()
    {
        QTest::addColumn<QByteArray>("grid");
        for (const char* grid : {"hex", "triangle", "round"})
            QTest::newRow(grid) << QByteArray(grid);
    }
    void aLargeMazeIsRoughOnlyForAMoment()
    {
        const QFETCH(QByteArray, grid);
        show(blankMaze(tilingNamed(grid.toStdString()), {120, 120}));
        keys("Ctrl+G");
        Canvas& canvas = editor().canvas();
        canvas.zoomBy(5);
        canvas.viewport()->repaint();
        QVERIFY(!canvas.isSharp());
        const QImage rough = shownCanvas();
        for (const int pixels : {30, 400, -70}) {
            for (QScrollBar* bar : {canvas.horizontalScrollBar(), canvas.verticalScrollBar()})
                bar->setValue(bar->value() + pixels);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(canvas.isSharp());
        QTest::qWait(20);
        const QImage sharp = shownCanvas();
        const QImage afresh = canvas.viewport()->grab().toImage();
        QCOMPARE_GT(shareThatDiffers(rough, afresh), 0.01);
        QCOMPARE_LT(shareThatDiffers(sharp, afresh), 0.001);
    }

    static void theManualsContentsLeadToEveryPage()
    {
        QFile contents(":/docs/README.md");
        QVERIFY(contents.open(QIODevice::ReadOnly));
        const QByteArray links = contents.readAll();
        for (const QString& page : QDir(":/docs").entryList({"*.md"}))
            QVERIFY2(page == "README.md" || links.contains("](" + page.toUtf8()), qPrintable(page));
    }
};

} // namespace mazewright::test

#include "calm_test.moc"
