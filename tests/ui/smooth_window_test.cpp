#include "core/solve/route.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "tests/ui/window_fixture.h"
#include "ui/import/smooth_mask.h"
#include "ui/output/render.h"
#include "ui/paint/shapes.h"

#include <QPainter>

namespace mazewright::test {

/// The window on a maze that follows a true outline.
class SmoothWindowTest : public WindowFixture {
    Q_OBJECT
    static inline const bool added = addSuite<SmoothWindowTest>("smooth_window");

    static Maze oval(const TilingKind& kind)
    {
        QImage mask(400, 300, QImage::Format_RGB32);
        mask.fill(Qt::white);
        QPainter painter(&mask);
        painter.setBrush(Qt::black);
        painter.drawEllipse(mask.rect());
        painter.end();
        return smoothMazeFromMask(mask, kind, {9, 12});
    }

    /// The inner or outer wall that is furthest from where the plain grid has it.
    [[nodiscard]] Edge mostMovedWall(bool isInner) const
    {
        const Tiling& tiling = maze().tiling();
        const auto plain = makeTiling(tiling.kind(), tiling.size());
        std::vector<Edge> walls;
        for (const Cell cell : maze().bounds()) {
            for (const Side side : sidesOfRoom(maze(), cell)) {
                if (maze().isInner(tiling.wallAt(cell, side)) == isInner)
                    walls.push_back(tiling.wallAt(cell, side));
            }
        }
        return std::ranges::max(walls, {}, [&](Edge wall) {
            return distanceBetween(tiling.curveOf(wall).middle(), plain->curveOf(wall).middle());
        });
    }

private slots:
    void toolsFollowTheMovedWalls()
    {
        for (const std::string_view grid : {"square", "hex"}) {
            const Design blank = oval(tilingNamed(grid));
            const Tiling& tiling = tilingOf(blank);
            show(blank);
            keys("W");
            for (const bool isInner : {true, false}) {
                const Edge wall = mostMovedWall(isInner);
                click(toQt(tiling.curveOf(wall).middle()));
                QVERIFY(maze().isOpen(wall));
            }
            QCOMPARE(roomsWithOpenings(maze()).size(), 1U);

            // From outside the shape, across it, and out again.
            keys("P");
            drag({{0.1, 0.1}, toQt(tiling.extent().high) - QPointF(0.1, 0.1)});
            QCOMPARE_GT(survey(Network(design())).passages, 5);
            keys("S");
            click({0.1, 0.1});
            QVERIFY(maze().isRoom(maze().markers().start.value()));

            while (undoSteps() > 0)
                keys("Ctrl+Z");
            QVERIFY(design() == blank);
        }
    }

    void itIsWatchedSolvedAndPaintedAtAnySize()
    {
        for (const std::string_view grid : {"square", "hex"}) {
            show(oval(tilingNamed(grid)));
            keys("F5");
            waitForJobs();
            for (const char* command : {"step", "step", "step-back", "to-dead-end"}) {
                choose(command);
                QVERIFY(!window().grab().isNull());
            }
            keys("Return");
            waitForJobs();
            for (const char* command : {"entrances", "harder", "solution", "distances"}) {
                choose(command);
                waitForJobs();
                QVERIFY(!window().grab().isNull());
            }
            QVERIFY(maze().tiling().isSmooth());
            QVERIFY(survey(Network(design())).isPerfect());
            QCOMPARE(roomsWithOpenings(maze()).size(), 2U);
            for (const char* key : {"Ctrl+A", "R", "Ctrl+Shift+E", "M"}) {
                editor().dismissRemark();
                keys(key);
                QVERIFY2(hint().contains("smooth"), key);
            }
            editor().dismissRemark();
            choose("convert");
            QVERIFY2(hint().contains("this maze is smooth"), qPrintable(hint()));
            // Small rooms are written straight into pixels.
            for (const int roomSize : {2, 5, 40})
                QVERIFY(!renderImage(design(), {.roomSize = roomSize, .answer = Answer::Shown}).isNull());
        }
    }
};

} // namespace mazewright::test

#include "smooth_window_test.moc"
