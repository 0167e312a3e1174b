#include "core/model/bridges.h"
#include "core/picture/smooth_shape.h"
#include "core/solve/solver.h"
#include "core/solve/survey.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/shaped_puzzle.h"
#include "ui/import/built_in_shapes.h"
#include "ui/import/shape_recipe.h"
#include "ui/import/text_mask.h"
#include "ui/output/render.h"
#include "ui/widgets/design_preview.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace mazewright::test {

/// Bridges, hidden pictures and smooth shapes, as the window makes and shows them.
class ShowpiecesTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<ShowpiecesTest>("showpieces");

    static void pick(QWidget& dialog, const char* kind, const QString& source = {})
    {
        QTest::mouseClick(dialog.findChild<QToolButton*>(kind), Qt::LeftButton);
        QTest::keyClicks(dialog.findChild<QComboBox*>("source"), source);
        QTRY_VERIFY(dialog.findChild<QLabel*>("remark")->text().contains("mm wide"));
    }

    /// In a picture with rooms of 40 pixels and half a room of margin.
    static QColor colourAt(const QImage& image, QPointF place)
    {
        return image.pixelColor(((place + QPointF(0.5, 0.5)) * 40).toPoint());
    }

private slots:
    void theBridgeToolCyclesARoomAndSaysWhereItCannot()
    {
        show(Maze(5, 5));
        keys("I");
        click(room(2, 2));
        QVERIFY(maze().markers().bridges == (std::vector{Bridge{{2, 2}, Over::NorthSouth}}));
        click(room(2, 3));
        QVERIFY(hint().contains("side by side"));
        click(room(0, 2));
        QVERIFY(hint().contains("four sides"));
        click(room(2, 2));
        QVERIFY(maze().markers().bridges == (std::vector{Bridge{{2, 2}, Over::EastWest}}));
        click(room(2, 2));
        QVERIFY(!hasBridges(design()));
        QVERIFY(!maze().isOpen({{2, 2}, Direction::North}));
        QCOMPARE(undoSteps(), 3);

        keys("Ctrl+Z, S");
        click(room(2, 2));
        QVERIFY(hint().contains("cannot stand on a bridge"));
        keys("W");
        click({2.5, 2});
        QVERIFY(!hasBridges(design()));
        keys("Ctrl+Z");
        QVERIFY(hasBridges(design()));
    }

    void generateKeepsALockedBridgeAndAddsItsShare()
    {
        show(Maze(10, 10));
        keys("I");
        click(room(4, 4));
        keys("Ctrl+L, Ctrl+G");
        QCOMPARE(maze().markers().bridges.size(), 1U);
        QTest::keyClick(&part<QSpinBox>("bridges"), Qt::Key_Up);
        keys("Ctrl+G");
        QCOMPARE(maze().markers().bridges.size(), 5U);
        QVERIFY(isBridge(maze(), {4, 4}));
        QVERIFY(part<QLabel>("facts").text().startsWith("Perfect maze"));
    }

    static void aRouteIsHiddenWhereItGoesUnder()
    {
        Maze crossing(3, 3);
        crossing.setMarkers({.start = Cell{1, 0}, .goals = {{1, 2}}});
        const RenderOptions solved{.roomSize = 40, .answer = Answer::Shown};
        cycleBridge(crossing, {1, 1});
        const QImage under = renderImage(crossing, solved);
        cycleBridge(crossing, {1, 1});
        const QImage over = renderImage(crossing, solved);
        QCOMPARE(colourAt(under, {1.5, 1.5}), QColor(Qt::white));
        QCOMPARE(colourAt(over, {1.5, 1.5}), Theme::print().solution);
        // The rails run along the way over.
        QCOMPARE(colourAt(under, {1.17, 1.25}), Theme::print().wall);
        QCOMPARE(colourAt(over, {1.25, 1.17}), Theme::print().wall);
        QVERIFY(colourAt(over, {1.17, 1.28}) != Theme::print().wall);
    }

    void aHiddenPictureIsPreviewedAndItsAnswerFilled()
    {
        expect({[](QWidget& dialog) {
            pick(dialog, "kind-hidden", "Heart");
            QVERIFY(std::holds_alternative<QImage>(dialog.findChild<DesignPreview*>()->content()));
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        QVERIFY(part<QLabel>("facts").text().startsWith("Perfect maze"));
        const std::vector<Cell> way = shortestWay(design());
        const Cell inside = way[way.size() / 2];
        const QImage answer =
            renderImage(design(), {.roomSize = 40, .answer = Answer::Shown, .look = {.markers = false}});
        QCOMPARE(colourAt(answer, {inside.col + 0.2, inside.row + 0.2}), Theme::print().solution);
        keys("Ctrl+G");
        QVERIFY(shortestWay(design()) == way);
    }

    void paintedRoomsBecomeAHiddenPicture()
    {
        show(Maze(10, 10));
        keys("B");
        drag({room(2, 2), room(7, 2), room(7, 6)});
        expect({[](QWidget& dialog) {
            pick(dialog, "kind-hidden", "The solid");
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        const std::vector<Cell> way = shortestWay(design());
        const auto inTopRight = [this](Cell cell) {
            return cell.row < maze().numRows() / 2 && cell.col > maze().numCols() / 2;
        };
        const auto inBottomLeft = [this](Cell cell) {
            return cell.row > maze().numRows() / 2 && cell.col < maze().numCols() / 2;
        };
        QVERIFY(std::ranges::count_if(way, inBottomLeft) > 5 * std::ranges::count_if(way, inTopRight));
    }

    static void everyBuiltInShapeIsDrawnByItsSolution()
    {
        QCOMPARE(builtInShapes().size(), 12);
        for (const QString& name : builtInShapes()) {
            const QImage mask = builtInShape(name);
            const Size size = maskSize(mask, square_tiling::entry, {}, 44);
            const ShapedBlank made =
                blankFrom({.mask = mask, .role = PictureRole::Solution, .size = size}, {});
            QVERIFY2(made.covered >= wellCovered, qPrintable(name));
        }
    }

    void aNameOnTwoLinesIsSmoothAndFitsACrayon()
    {
        expect({[](QWidget& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "Jo Marie");
            QTest::keyClick(dialog.findChild<QSpinBox*>("lines"), Qt::Key_Up);
            QTest::keyClicks(dialog.findChild<QComboBox*>("width"), "Wide");
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        QVERIFY(maze().tiling().isSmooth());
        // Along the first line, and back along the second.
        const std::vector<Cell> way = shortestWay(design());
        QVERIFY(way.front().row < maze().numRows() / 2);
        QVERIFY(way.back().row > maze().numRows() / 2);
        QVERIFY(way.back().col < maze().numCols() / 4);
        QVERIFY(std::ranges::max(way, {}, &Cell::col).col > 2 * maze().numCols() / 3);
        QVERIFY(roomWidthOnPages(design(), {}, pageLayoutFor(design(), {})) > 7);
        QVERIFY(part<QLabel>("facts").text().startsWith("Perfect maze"));
    }

    static void crayonNamesKeepTheirLettersWhole()
    {
        if (!QFontDatabase::hasFamily("DejaVu Sans"))
            QSKIP("These names were chosen for the thin strokes of DejaVu Sans");
        for (const QString name : {"Mary Jane", "Emma", "Sophie", "Max", "Noah Lee"}) {
            const QStringList lines = evenLines(name, 2);
            const PuzzleRecipe recipe{.mask = [&lines] { return linesMask(lines, QFont("DejaVu Sans")); },
                                      .roomWidth = 8,
                                      .lines = static_cast<int>(lines.size()),
                                      .joinsLetters = true};
            const Design made = recipe.make({}).design;
            QVERIFY2(countCuts(tilingOf(made)) == 0, qPrintable(name));
        }
    }

    void theDialogAlsoWeaves()
    {
        expect({[](QWidget& dialog) {
            pick(dialog, "kind-bridges");
            press(dialog, "Create");
        }});
        keys("Ctrl+Shift+N");
        QVERIFY(hasBridges(design()));
        QCOMPARE(part<QSpinBox>("bridges").value(), 15);
        // Turned, it has no seed to say its share.
        show(turned(design(), Turn::Clockwise));
        QCOMPARE(part<QSpinBox>("bridges").value(), 15);
    }

    static void wordsBreakIntoEvenLines()
    {
        QCOMPARE(evenLines("Happy Birthday to you", 2), (QStringList{"Happy Birthday", "to you"}));
        QCOMPARE(evenLines("Ada", 3), QStringList{"Ada"});
    }
};

} // namespace mazewright::test

#include "showpieces_test.moc"
