#include "core/edit/shape.h"
#include "core/io/reading.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/import/mask.h"
#include "ui/output/render.h"
#include "ui/paint/shapes.h"

#include <QComboBox>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QtMath>

namespace mazewright::test {

/// The window on each grid but the square one.
class OtherGridsTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<OtherGridsTest>("other_grids");

    static void addGridRows(std::string_view except = {})
    {
        QTest::addColumn<QString>("grid");
        for (const TilingKind* kind : tilings().subspan(1)) {
            if (kind->id != except)
                QTest::newRow(std::string(kind->id).c_str()) << QString::fromUtf8(kind->id);
        }
    }

    static const TilingKind& kind()
    {
        QFETCH(const QString, grid);
        return tilingNamed(grid.toStdString());
    }

    static Design generated(Size size)
    {
        Design made = blankMaze(kind(), size);
        generate(asMaze(made), {.seed = 7});
        return made;
    }

    [[nodiscard]] const Tiling& tiling() const { return tilingOf(design()); }
    [[nodiscard]] const Maze& shown() const { return asMaze(design()); }
    [[nodiscard]] QPointF middleOf(Edge wall) const { return toQt(tiling().curveOf(wall).middle()); }

    /// Presses the key that leads from one room to the next.
    void pressWayTo(Cell from, Cell to, Sides open)
    {
        const QStringList names{"Up", "Right", "Down", "Left"};
        for (const Fork fork : {Fork::Straighter, Fork::Other}) {
            for (const Direction way : allDirections) {
                if (sideForArrow(from, open, way, fork, tiling()) == tiling().sideBetween(from, to)) {
                    keys((fork == Fork::Other ? "Shift+" : "") + names[static_cast<int>(way)]);
                    return;
                }
            }
        }
        QFAIL("no key leads there");
    }

private slots:
    static void newMazeOffersIt_data() { addGridRows(); }
    void newMazeOffersIt()
    {
        expect({picking("new-maze"), [](QWidget& dialog) {
                    press(dialog, QString::fromUtf8(kind().title));
                    if (!kind().outlines.empty())
                        QTest::keyClick(dialog.findChild<QComboBox*>("outline"), Qt::Key_Down);
                    press(dialog, "Create");
                }});
        keys("Ctrl+N, Ctrl+G");
        QVERIFY(&tiling().kind() == &kind());
        QVERIFY(survey(Network(design())).isPerfect());
        QCOMPARE(hasSolidRooms(shown()), !kind().outlines.empty());
        QVERIFY(editor().analyst().result()->problems.empty());
    }

    static void theToolsDrawAndTheFileKeepsIt_data() { addGridRows(); }
    void theToolsDrawAndTheFileKeepsIt()
    {
        const Design blank = blankMaze(kind(), {5, 7});
        show(blank);
        const Cell inner{2, 3};
        const Edge wall = tiling().wallAt(inner, Side(1));

        keys("W");
        click(middleOf(wall));
        QVERIFY(shown().isOpen(wall));
        keys("L");
        click(middleOf(wall));
        QVERIFY(shown().isLocked(wall));
        keys("W");
        const Edge rim = tiling().wallAt({4, 0}, tiling().sidesOf({4, 0}).where([&](Side side) {
            return !tiling().contains(tiling().across({4, 0}, side));
        })[0]);
        click(middleOf(rim));
        QVERIFY(roomsWithOpenings(shown()) == (std::vector<Cell>{{4, 0}}));

        keys("B");
        click(centreOf({4, 2}, tiling()));
        keys("S");
        click(centreOf({1, 1}, tiling()));
        keys("G");
        click(centreOf({3, 6}, tiling()));
        QVERIFY(shown().isSolid({4, 2}));
        QVERIFY(shown().markers().start == (Cell{1, 1}));
        // One leap of the pointer, with no moves between.
        keys("P");
        drag({centreOf({1, 1}, tiling()), centreOf({3, 6}, tiling())});
        QVERIFY(editor().analyst().result()->solution.length() >= 2);
        keys("O");
        click(centreOf({1, 0}, tiling()));
        click(centreOf({4, 5}, tiling()));
        QCOMPARE(shown().markers().portals.size(), 1U);

        QVERIFY(flushedAutosaves() == QList{design()});
        expect({naming(path("drawn"))});
        keys("Ctrl+S");
        QVERIFY(readDesignFile(path("drawn.maze").toStdString()).design == design());
        while (undoSteps() > 0)
            keys("Ctrl+Z");
        QVERIFY(design() == blank);
    }

    static void theKeyboardDrawsAndWalks_data() { addGridRows(); }
    void theKeyboardDrawsAndWalks()
    {
        show(generated({4, 5}));
        const std::vector<Cell> way = editor().analyst().result()->solution.path;
        const Network network(design());
        keys("K");
        for (std::size_t next = 1; next < way.size(); ++next)
            pressWayTo(way[next - 1], way[next], network.openSides(network.vertexAt(way[next - 1])));
        QVERIFY2(hint().startsWith("You did it"), qPrintable(hint()));
        keys("W, Down, Right, Space");
        QCOMPARE(undoSteps(), 1);
    }

    static void theUserChoosesEveryStep_data() { addGridRows(); }
    void theUserChoosesEveryStep()
    {
        show(blankMaze(kind(), {3, 4}));
        keys("Shift+F5");
        Watch& watch = *editor().watch();
        for (int choices = 1; choices < tiling().roomCount(); ++choices) {
            watch.seek(watch.player().nextChoice());
            const Sides open = watch.openChoices();
            const Cell current = watch.player().current();
            const Cell chosen = tiling().across(current, open[open.size() - 1]);
            if (choices % 2 == 0)
                click(centreOf(chosen, tiling()));
            else
                pressWayTo(current, chosen, open);
            QVERIFY(watch.shownMaze().isOpen(tiling().wallBetween(current, chosen).value()));
        }
        keys("Return");
        QVERIFY(survey(Network(design())).isPerfect());
    }

    static void whatNeedsSquaresSaysSo_data() { addGridRows(); }
    void whatNeedsSquaresSaysSo()
    {
        show(generated({5, 6}));
        for (const char* key : {"Ctrl+A", "R", "Ctrl+Shift+E", "F9"}) {
            editor().dismissRemark();
            keys(key);
            QVERIFY2(hint().contains("needs square rooms"), key);
        }
        keys("M");
        QCOMPARE(editor().mirror().leftRight, tiling().hasMirror(MirrorAxis::LeftRight));
        QCOMPARE(hint().contains("one column more or less"), !editor().mirror().leftRight);
        QVERIFY(!part<QAction>("tool-select").isVisible());
        QVERIFY(undoSteps() == 0);
        auto& list = part<QComboBox>("generator");
        QVERIFY(!qobject_cast<QStandardItemModel*>(list.model())->item(list.findData("eller"))->isEnabled());

        const Design copied = design();
        const int before = tabs().count();
        keys("Ctrl+C, Ctrl+V");
        QVERIFY(tabs().count() == before + 1);
        QVERIFY(design() == copied);
    }

    static void bothPaintersShowEveryWall_data() { addGridRows(); }
    static void bothPaintersShowEveryWall()
    {
        // Few rooms are drawn as shapes, and many as pixels.
        for (const int side : {5, 210}) {
            constexpr int roomSize = 12;
            const Design made = generated({side, side});
            const Maze& maze = asMaze(made);
            const QImage image = renderImage(made, {.roomSize = roomSize, .look = {.markers = false}});
            const QPointF corner =
                QRectF(image.rect()).center() - toQt(maze.tiling().extent().middle()) * roomSize;
            forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
                const QPointF place = corner + toQt(maze.tiling().curveOf(wall).middle()) * roomSize;
                QCOMPARE(qGray(image.pixel(qFloor(place.x()), qFloor(place.y()))) < 200, !maze.isOpen(wall));
            });
        }
    }

    static void aRowOfTrianglesHasAnUnbrokenBaseFromAfar()
    {
        constexpr int roomSize = 4;
        Design open = blankMaze(tilingNamed("triangle"), {1, 201});
        setInnerWalls(asMaze(open), true);
        const QImage image = renderImage(open, {.roomSize = roomSize, .look = {.markers = false}});
        const int base = qFloor(image.height() / 2.0 + tilingOf(open).extent().middle().y * roomSize);
        const int middle = image.width() / 2;
        QVERIFY(qGray(image.pixel(middle, base)) < 200);
        for (int x = middle; x < middle + 100; ++x)
            QCOMPARE(image.pixel(x, base), image.pixel(middle, base));
    }

    static void aLockedPassageShowsInALargeMaze_data() { addGridRows(); }
    void aLockedPassageShowsInALargeMaze()
    {
        show(generated({50, 50}));
        editor().canvas().zoomBy(16 / editor().canvas().zoom());
        const QImage before = editor().canvas().viewport()->grab().toImage();
        keys("Ctrl+L");
        QVERIFY(editor().canvas().viewport()->grab().toImage() != before);
    }

    // Hexagons have no corner so sharp that another wall is nearer than the one that a pixel lies on.
    static void wallsThatMeetInPixelsHaveNoGap_data() { addGridRows("hex"); }
    static void wallsThatMeetInPixelsHaveNoGap()
    {
        constexpr int roomSize = 20;
        const Design made = generated({kind().hasColumns ? 210 : 120, 210});
        const Maze& maze = asMaze(made);
        const QImage image = renderImage(made, {.roomSize = roomSize, .look = {.markers = false}});
        const QPointF corner =
            QRectF(image.rect()).center() - toQt(maze.tiling().extent().middle()) * roomSize;
        int gaps = 0;
        forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
            // As near to its end as the middle of the pixel is sure to lie along it.
            const Curve curve = maze.tiling().curveOf(wall);
            const double share = 0.85 / roomSize / distanceBetween(curve.from, curve.to);
            const QPointF place = corner + toQt(curve.pointAt(share)) * roomSize;
            gaps += static_cast<int>(!maze.isOpen(wall) &&
                                     qGray(image.pixel(qFloor(place.x()), qFloor(place.y()))) > 200);
        });
        QCOMPARE(gaps, 0);
    }

    void resizingKeepsAnOutlineAndAStartOnTheRim()
    {
        const Reply oneMore = [](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QSpinBox*>(), Qt::Key_Up);
            press(dialog, "Resize");
        };
        for (const TilingKind* each : tilings()) {
            for (const Outline& outline : each->outlines) {
                show(outlinedMaze(*each, outline, 3));
                expect({oneMore});
                choose("resize");
                QVERIFY(shown() == outlinedMaze(*each, outline, 4));
            }
        }
        show(blankMaze(tilingNamed("round"), {5, 5}));
        expect({oneMore});
        choose("resize");
        QCOMPARE(shown().markers().start.value().row, 5);
    }

    void thePageFollowsTheShapeAndNotTheAddresses()
    {
        // Its outer ring has more rooms than a square maze may have columns.
        show(blankMaze(tilingNamed("round"), {70, 70}));
        QCOMPARE_GT(boardOf(design()).size().cols, 300);
        expect({[](QWidget& dialog) { dialog.close(); }});
        keys("Ctrl+P");
        QCOMPARE(pageLayoutFor(design(), {}).orientation(), QPageLayout::Portrait);
    }

    static void svgWallsAreLongStrokes_data() { addGridRows(); }
    void svgWallsAreLongStrokes()
    {
        const Design made = generated({12, 12});
        renderFile(path("a.svg").toStdString(), made, {.look = {.markers = false}});
        const QString svg = QString::fromStdString(contentOf(path("a.svg")));
        const QString walls = svg.mid(svg.indexOf(" d=\"")).section('"', 1, 1);
        QCOMPARE(svg.count("<path"), 1);
        QCOMPARE_GT(walls.count('L') + walls.count('C'), 3 * walls.count('M'));
        QCOMPARE(walls.contains('C'), !kind().hasColumns);
    }

    static void aPictureGivesItsShape_data() { addGridRows(); }
    static void aPictureGivesItsShape()
    {
        QImage mask(200, 100, QImage::Format_RGB32);
        mask.fill(Qt::white);
        QPainter(&mask).fillRect(0, 0, 100, 100, Qt::black);
        const Design made =
            mazeFromMask(mask, kind(), maskSize(mask, kind(), rowsForHeight(mask, kind(), 20), {}));
        std::optional<Box> rooms;
        for (const Cell room : boardOf(made).bounds()) {
            const Box box = Box::round(tilingOf(made).centreOf(room), 0.5);
            rooms = isWalkable(made, room) ? box.united(rooms.value_or(box)) : rooms;
        }
        const Point span = rooms.value().high - rooms.value().low;
        QVERIFY(span.y > 19);
        QVERIFY(std::abs(span.x / span.y - 1) < 0.1);
    }
};

} // namespace mazewright::test

#include "other_grids_test.moc"
