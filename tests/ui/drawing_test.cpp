#include "core/game/maze_to_game.h"
#include "core/level/house.h"
#include "tests/ui/window_fixture.h"
#include "ui/editor/input.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace mazewright::test {

class DrawingTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<DrawingTest>("drawing");

    [[nodiscard]] QColor colourAt(QPointF place) const
    {
        return window().grab().toImage().pixelColor(at(place));
    }

private slots:
    void aClickTogglesTheLitWall()
    {
        QVERIFY(maze() == Maze());
        QVERIFY(hint().contains("Watch"));
        const QColor unlit = colourAt({3, 2.5});
        hover({2.8, 2.5});
        QVERIFY(colourAt({3, 2.5}) != unlit);
        click({2.8, 2.5});
        QVERIFY(maze().isOpen({{2, 2}, Direction::East}));
        click({2.6, 2.5});
        QVERIFY(maze() == Maze());
        click({-0.2, 0.5});
        QVERIFY(maze().isOpen({{0, 0}, Direction::West}));
    }

    void aFastDragSkipsNothingAndIsOneStep()
    {
        show(Maze(2, 6));
        click({2.5, 1});
        drag({{0.5, 1}, {5.5, 1}});
        QCOMPARE(text(), "_____________\n| | | | | | |\n|_|_|_|_|_|_|\n");
        keys("Ctrl+Z");
        QCOMPARE(text(), "_____________\n|_|_| |_|_|_|\n|_|_|_|_|_|_|\n");
        keys("Ctrl+Shift+Z");
        QCOMPARE(undoSteps(), 2);
    }

    void shiftKeepsALineStraightAndEscAbandonsIt()
    {
        show(Maze(3, 4));
        drag({{0.1, 1}, {2, 2.5}, {3.9, 1.8}}, Qt::ShiftModifier);
        QCOMPARE(text(), "_________\n| | | | |\n|_|_|_|_|\n|_|_|_|_|\n");
        const Maze before = maze();
        pressAt({0.5, 2});
        hover({3.5, 2});
        QVERIFY(maze() != before);
        keys("Esc");
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, at({3.5, 2}));
        QVERIFY(maze() == before);
        QVERIFY(undoSteps() == 1);
    }

    void aLockedPathStaysTheOnlySolution()
    {
        keys("P");
        drag({room(0, 0), room(0, 9), room(9, 9)});
        keys("L");
        drag({room(0, 0), room(0, 9), room(9, 9)});
        keys("W");
        click({1, 0.5});
        QVERIFY(hint().contains("locked"));
        keys("Ctrl+G");
        QVERIFY(
            part<QLabel>("facts").text().contains(QRegularExpression("^Perfect maze.*solution 18 moves")));
    }

    void solidPaintsThroughTheMirror()
    {
        keys("B, M, Shift+M");
        drag({room(1, 1), room(1, 2)});
        QVERIFY(maze().isSolid({1, 2}));
        QVERIFY(maze().isSolid({1, 7}));
        QVERIFY(maze().isSolid({8, 1}));
        QVERIFY(maze().isSolid({8, 8}));
        keys("Ctrl+G");
        QVERIFY(hint().contains("forces a loop"));
        click(room(8, 8));
        QVERIFY(!maze().isSolid({1, 1}));
        QVERIFY(maze().isSolid({1, 2}));
    }

    void markersArePlacedMovedAndRemoved()
    {
        keys("S");
        click(room(2, 3));
        keys("G");
        click(room(4, 4));
        drag({room(9, 9), room(8, 1)});
        keys("O");
        click(room(1, 1));
        click(room(5, 5));
        drag({room(6, 6), room(7, 7)});
        drag({room(5, 5), room(5, 8)});
        QVERIFY(maze().markers() ==
                (Markers{Cell{2, 3}, {{4, 4}, {8, 1}}, {{{1, 1}, {5, 8}}, {{6, 6}, {7, 7}}}}));
        click(room(7, 7));
        keys("G");
        click(room(4, 4));
        QVERIFY(maze().markers() == (Markers{Cell{2, 3}, {{8, 1}}, {{{1, 1}, {5, 8}}}}));
    }

    void aSelectionMovesTurnsClearsAndFills()
    {
        show(Maze(3, 4));
        click({1, 0.5});
        keys("V");
        drag({room(0, 0), room(1, 1)});
        drag({room(0, 0), room(1, 2)});
        QCOMPARE(text(), "_________\n|_|_|_|_|\n|_|_|___|\n|_|_|_|_|\n");
        QVERIFY(maze().markers().start == (Cell{1, 2}));
        keys("Shift+F");
        QVERIFY(maze().isOpen({{2, 2}, Direction::East}));
        keys("R");
        QVERIFY(maze().isOpen({{1, 2}, Direction::South}));
        keys("Del");
        QCOMPARE(text(), "_________\n|_|_|_|_|\n|_|_|   |\n|_|_|___|\n");
        choose("fill");
        QCOMPARE(text(), toText(Maze(3, 4), formatNamed("underscore")));
        keys("Esc, R");
        QVERIFY(maze().size() == (Size{4, 3}));
    }

    void theClipboardHoldsText()
    {
        show(Maze(2, 4));
        click({1, 0.5});
        keys("V");
        drag({room(0, 0), room(0, 1)});
        keys("Ctrl+X");
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY(copied.startsWith("+---+---+\n| S     |\n"));
        QVERIFY(!maze().isOpen({{0, 0}, Direction::East}));
        QGuiApplication::clipboard()->setText(copied);
        click(room(1, 2));
        keys("Ctrl+V");
        QVERIFY(maze().isOpen({{1, 2}, Direction::East}));
        QVERIFY(maze().markers().start == (Cell{1, 2}));
        QGuiApplication::clipboard()->setText("just words");
        keys("Ctrl+V");
        QVERIFY(hint().contains("cannot be pasted"));
    }

    void everythingCanBeDrawnFromTheKeyboard()
    {
        show(Maze(2, 3));
        keys("Right, Space, P, Down, Shift+Right, Shift+Up");
        QTest::keyRelease(window().windowHandle(), Qt::Key_Shift);
        keys("S, Return");
        QCOMPARE(text(), "_______\n|___| |\n|_|___|\n");
        QVERIFY(maze().markers().start == (Cell{0, 2}));
    }

    void walkingFollowsPassagesToTheGoal()
    {
        show(Maze(1, 3));
        drag({room(0, 0), room(0, 2)});
        keys("K, Down, Right, Right");
        QVERIFY2(hint().contains("You did it! Moves: 2."), qPrintable(hint()));
    }

    void tabsAreSteppedThroughBothWays()
    {
        for (int tab = 0; tab < 3; ++tab) {
            keys("Ctrl+G");
            show(Maze(3, 3));
        }
        keys("Ctrl+PgDown, Ctrl+PgUp, Ctrl+PgUp");
        QCOMPARE(tabs().currentIndex(), tabs().count() - 2);
    }

    void thePointerKeepsItsRoomThroughAPan()
    {
        hover(room(4, 4));
        QWindow* handle = window().windowHandle();
        const QPoint to = at(room(4, 7));
        QTest::mousePress(handle, Qt::RightButton, {}, at(room(4, 4)));
        QTest::mouseMove(handle, to);
        QTest::mouseRelease(handle, Qt::RightButton, {}, to);
        waitForJobs();
        QVERIFY(at(room(4, 4)) == to);
        QVERIFY(editor().input().hoveredCell() == (Cell{4, 4}));
    }

    void undoTakesTheRemarkWithIt()
    {
        keys("S");
        click(room(4, 4));
        keys("N");
        QVERIFY2(hint().contains("outer wall is open"), qPrintable(hint()));
        keys("Ctrl+Z");
        QVERIFY(!hint().contains("outer wall"));
    }

    void aProblemLeadsToItsPlaceAndItsFix()
    {
        QVERIFY(!part<QDockWidget>("problems-dock").isVisible());
        click({1, 0.5});
        auto& list = part<QListWidget>("problems");
        clickOn(*list.viewport(), list.visualItemRect(list.item(0)).center());
        QVERIFY(editor().spotlight() == (Cell{9, 9}));
        clickOn(part<QPushButton>("fix"));
        QVERIFY(undoSteps() == 2);
        QVERIFY(!part<QDockWidget>("problems-dock").isVisible());
    }

    void overlaysShowOnTheCanvas()
    {
        show(Maze(1, 4));
        drag({room(0, 0), room(0, 3)});
        hover({-3, -3});
        keys("1");
        QCOMPARE(colourAt(room(0, 1)), editor().theme().solution);
        keys("1, 2");
        QVERIFY(colourAt(room(0, 1)) != colourAt(room(0, 2)));
        keys("2");
        const QColor plain = colourAt({3.1, 0.15});
        keys("3");
        QVERIFY(colourAt({3.1, 0.15}) != plain);
    }

    void zoomsAboutThePointerAndFits()
    {
        const QPoint before = at({2, 3});
        const double fitted = editor().canvas().zoom();
        const auto wheel = [&](Qt::KeyboardModifiers modifiers) {
            QWidget* view = editor().canvas().viewport();
            QWheelEvent event(view->mapFrom(&window(), before), window().mapToGlobal(before), {}, {0, 480},
                              {}, modifiers, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(view, &event);
            waitForJobs();
        };
        wheel(Qt::ControlModifier);
        QVERIFY(editor().canvas().zoom() > 2 * fitted);
        QVERIFY((at({2, 3}) - before).manhattanLength() <= 3);
        wheel({});
        QCOMPARE_GT(at({2, 3}).y(), before.y() + 100);
        keys("Ctrl+0");
        QCOMPARE(editor().canvas().zoom(), fitted);
    }

    void wallsKeepTheirWeightAcrossZooms()
    {
        Maze large(400, 400);
        large.generate(1);
        show(large);
        std::optional<int> previous;
        for (int step = 0; step < 24; ++step) {
            const double zoom = 0.8 * std::pow(1.15, step);
            editor().canvas().zoomBy(zoom / editor().canvas().zoom());
            const QRect middle(editor().canvas().mapFromScene(200, 200) - QPoint(140, 140), QSize(280, 280));
            const int grey = qGray(editor()
                                       .canvas()
                                       .grab(middle)
                                       .toImage()
                                       .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                       .pixel(0, 0));
            QVERIFY2(grey > 170 && grey < 245 && std::abs(grey - previous.value_or(grey)) < 16,
                     qPrintable(QString("%1 at %2").arg(grey).arg(zoom)));
            previous = grey;
        }
    }

    void dialogsMakeAndResizeMazes()
    {
        expect({picking("new-maze"), [](QWidget& dialog) {
                    QTest::keyClicks(dialog.findChild<QSpinBox*>(), "3");
                    QTest::keyClick(dialog.findChild<QComboBox*>("walls"), Qt::Key_Down);
                    press(dialog, "Create");
                }});
        keys("Ctrl+N");
        QVERIFY(maze().size() == (Size{3, 10}));
        QVERIFY(maze().isOpen({{1, 1}, Direction::East}));
        expect({[](QWidget& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(5);
            press(dialog, "↘");
            press(dialog, "Resize");
        }});
        choose("resize");
        QVERIFY(maze().markers().start == (Cell{2, 0}));

        expect({[](QWidget& dialog) {
            QCOMPARE(dialog.focusWidget(), dialog.findChild<QLineEdit*>());
            QTest::keyClicks(dialog.focusWidget(), "ADA");
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        QVERIFY(maze().isSolid({0, 0}));
        QVERIFY(part<QLabel>("facts").text().startsWith("Perfect maze"));
        expect({pressing("Braid")});
        choose("braid");
        QVERIFY(part<QLabel>("facts").text().startsWith("Not perfect"));
    }

    void aLevelIsPaintedWithBrushes()
    {
        show(Level({3, 6}));
        keys("D");
        drag({room(1, 0), room(1, 4)});
        keys("U");
        click(room(1, 1));
        keys("E");
        click(room(1, 2));
        keys("W");
        click(room(0, 3));
        keys("Y");
        QTest::keyClicks(&part<QLineEdit>("symbol"), "?");
        click(room(2, 5));
        QCOMPARE(text("pacman"), "X X X + X X\n+ p - + + X\nX X X X X ?\n");
    }

    void theHouseIsDraggedAndAThinWallIsFlagged()
    {
        show(emptyGameLevel());
        keys("H");
        drag({room(17, 13), room(8, 13)});
        QVERIFY(findHouse(level()) == (House{{6, 13}}));
        keys("D");
        drag({room(3, 10), room(3, 14)});

        QVERIFY(!part<QListWidget>("problems")
                     .findItems("no picture for the wall at (4, 9) and the 6 next", Qt::MatchContains)
                     .isEmpty());
    }

    void aLevelHasThreeViewsAndCanBePlayed()
    {
        show(generateGameLevel(1));
        QList<QImage> views;
        for (const char* key : {"7", "8", "9"}) {
            keys(key);
            const QImage view = editor().canvas().grab().toImage();
            QVERIFY(!views.contains(view));
            views.append(view);
        }
        keys("K, Left, Left");
        QVERIFY2(hint().startsWith("Moves: 2. Pellets left:"), qPrintable(hint()));
        click(room(26, 15));
        QVERIFY2(hint().startsWith("Moves: 4."), qPrintable(hint()));
    }

    void theSolutionShowsAtEveryZoomOnBothKinds()
    {
        Maze corridor(301, 301);
        for (int col = 0; col < 300; ++col)
            corridor.connectRooms({150, col}, {150, col + 1});
        corridor.setMarkers({Cell{150, 0}, {{150, 300}}});
        keys("1");
        for (const Design& shown :
             {Design(corridor),
              Design(layOut(corridor, RoomLayout::regular(corridor.size(), 2), Dialect::pacman()))}) {
            show(shown);
            QTRY_VERIFY(editor().analyst().result() != nullptr);
            for (const double zoom : {0.6, 1.5, 5.0, 30.0}) {
                editor().canvas().zoomBy(zoom / editor().canvas().zoom());
                const QImage view = editor().canvas().viewport()->grab().toImage();
                const QPoint middle = editor().canvas().mapFromScene(
                    room(boardOf(shown).numRows() / 2, boardOf(shown).numCols() / 2));
                int lit = 0;
                for (const Cell near : Rect::at({middle.y(), middle.x()}).grown(2))
                    lit += static_cast<int>(view.pixelColor(near.col, near.row) == editor().theme().solution);
                QVERIFY2(lit > 0, qPrintable(QString::number(zoom)));
            }
        }
    }

    void theCanvasFollowsTheAppearance()
    {
        choose("appearance-dark");
        QCOMPARE(colourAt(room(4, 4)), Theme::dark().floor);
        choose("appearance-system");
        QCOMPARE(colourAt(room(4, 4)), Theme::light().floor);
    }

    void theHistoryKeepsToItsBudget()
    {
        show(Maze(100, 100));
        editor().document().setHistoryBudget(35'000);
        keys("Ctrl+G, Ctrl+G");
        const Maze second = maze();
        keys("Ctrl+G, Ctrl+G, Ctrl+G");
        QCOMPARE(undoSteps(), 3);
        keys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QVERIFY(maze() == second);
        QVERIFY(editor().document().isModified());
    }
};

} // namespace mazewright::test

#include "drawing_test.moc"
