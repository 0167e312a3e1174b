#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/tiling/tilings.h"
#include "tests/support/suite.h"
#include "ui/output/wall_outlines.h"

#include <QLineF>

namespace mazewright::test {

/// The outlines for a cutter, held against the walls without the library that made them.
class OutlinesTest : public QObject {
    Q_OBJECT
    static inline const bool added = addSuite<OutlinesTest>("outlines");

    static Design carved(const TilingKind& kind, Size size)
    {
        Design design = blankMaze(kind, size);
        generate(asMaze(design), {.seed = 1});
        openEntrances(asMaze(design));
        return design;
    }

    static bool hasCrossing(const QList<QPolygonF>& outlines)
    {
        std::vector<QLineF> steps;
        for (const QPolygonF& outline : outlines) {
            for (qsizetype point = 0; point < outline.size(); ++point)
                steps.emplace_back(outline[point], outline[(point + 1) % outline.size()]);
        }
        // In floating point, lines that are all but parallel seem to meet anywhere.
        const auto straddles = [](const QLineF& line, const QLineF& other) {
            const auto sideOf = [&line](QPointF point) {
                return cross({line.dx(), line.dy()}, {point.x() - line.x1(), point.y() - line.y1()});
            };
            return sideOf(other.p1()) * sideOf(other.p2()) < -hair * hair * hair;
        };
        for (std::size_t a = 0; a < steps.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                if (straddles(steps[a], steps[b]) && straddles(steps[b], steps[a]))
                    return true;
            }
        }
        return false;
    }

    static double distanceToWall(const Maze& maze, Point point)
    {
        const Tiling& tiling = maze.tiling();
        double nearest = 1;
        for (const Cell room : tiling.roomsIn(Box::round(point, 1))) {
            for (const Side side : tiling.sidesOf(room)) {
                if (!maze.isOpen(tiling.wallAt(room, side)))
                    nearest = std::min(nearest, tiling.curveAt(room, side).distanceTo(point));
            }
        }
        return nearest;
    }

private slots:
    static void outlinesKeepTheirDistanceAndNeverCross()
    {
        for (const TilingKind* kind : tilings()) {
            const Design design = carved(*kind, {4, 5});
            for (const double weight : {0.01, 0.1, 0.35, 0.6}) {
                const QList<QPolygonF> outlines = wallOutlines(design, weight, true);
                QVERIFY(!outlines.isEmpty());
                QVERIFY(!hasCrossing(outlines));
                for (const QPolygonF& outline : outlines) {
                    for (const QPointF corner : outline)
                        QCOMPARE_LT(
                            std::abs(distanceToWall(asMaze(design), {corner.x(), corner.y()}) - weight / 2),
                            0.01);
                }
            }
        }
    }

    // The last is put together from several blocks.
    static void outlinesEncloseJustTheWalls()
    {
        for (const Size size : {Size{1, 2}, Size{3, 8}, Size{8, 5}, Size{90, 100}}) {
            const QList<QPolygonF> outlines = wallOutlines(carved(square_tiling::entry, size), 0.2, false);
            double area = 0;
            for (const QPolygonF& outline : outlines) {
                for (qsizetype point = 0; point < outline.size(); ++point) {
                    const QPointF next = outline[(point + 1) % outline.size()];
                    area += cross({outline[point].x(), outline[point].y()}, {next.x(), next.y()}) / 2;
                }
            }
            // Two trees of walls, with a post at every corner.
            const int posts = (size.rows + 1) * (size.cols + 1);
            QCOMPARE(outlines.size(), 2);
            QCOMPARE_LT(std::abs(std::abs(area) - (posts * 0.04 + (posts - 2) * 0.16)), 1e-6);
        }
    }
};

} // namespace mazewright::test

#include "outlines_test.moc"
