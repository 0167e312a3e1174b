#include "ui/output/wall_outlines.h"

#include "ui/output/plane_figure.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

/// Thickens the walls of small blocks of rooms, and joins those two by two. Thickening all at once takes far
/// more memory, and could not be cancelled.
class Outliner {
public:
    Outliner(const Maze& maze, double thickness, bool isRounded, Progress progress)
        : maze_(maze),
          thickness_(thickness),
          corners_(isRounded || !maze.tiling().isSquare() ? PlaneFigure::Corners::Round
                                                          : PlaneFigure::Corners::Square),
          progress_(progress)
    {
    }

    PlaneFigure wallsOf(Rect block)
    {
        constexpr std::int64_t roomsAtOnce = 4000;
        progress_.report(done_, maze_.bounds().size().area());
        if (block.size().area() <= roomsAtOnce) {
            done_ += block.size().area();
            return PlaneFigure::alongLines(linesIn(block), thickness_, corners_);
        }
        Rect first = block;
        Rect second = block;
        if (block.size().rows > block.size().cols)
            first.bottom = second.top = (block.top + block.bottom) / 2;
        else
            first.right = second.left = (block.left + block.right) / 2;
        const PlaneFigure half = wallsOf(first);
        return half.united(wallsOf(second));
    }

private:
    [[nodiscard]] QList<QPolygonF> linesIn(Rect block) const
    {
        const Tiling& tiling = maze_.tiling();
        std::vector<Curve> walls;
        for (const Cell room : block) {
            for (const Side side : sidesOfRoom(maze_, room)) {
                const Edge wall = tiling.wallAt(room, side);
                if (!maze_.isOpen(wall) && (wall.first() == room || !maze_.isRoom(wall.first())))
                    walls.push_back(tiling.curveAt(room, side));
            }
        }
        // Qt cuts arcs into steps that stray by under a unit, so it gets them enlarged.
        const QTransform enlarged = QTransform::fromScale(256, 256);
        QList<QPolygonF> lines = chained(walls).toSubpathPolygons(enlarged);
        for (QPolygonF& line : lines)
            line = enlarged.inverted().map(line);
        return lines;
    }

    const Maze& maze_;
    double thickness_;
    PlaneFigure::Corners corners_;
    Progress progress_;
    std::int64_t done_ = 0;
};

/// Where walls meet in a straight line they leave points, at each of which a cutter would slow down.
QPolygonF cornersOf(const QPolygonF& ring)
{
    const auto turns = [](QPointF from, QPointF at, QPointF to) {
        const Point chord{to.x() - from.x(), to.y() - from.y()};
        constexpr double leastBend = 1e-4; // In rooms: a hundredth of the thinnest wall.
        return std::abs(cross(chord, {at.x() - from.x(), at.y() - from.y()})) >
               leastBend * QLineF(from, to).length();
    };
    QPolygonF corners{ring.front()};
    for (qsizetype point = 1; point + 1 < ring.size(); ++point) {
        if (turns(corners.back(), ring[point], ring[point + 1]))
            corners << ring[point];
    }
    return corners;
}

} // namespace

QList<QPolygonF> wallOutlines(const Design& design, double thickness, bool isRounded, Progress progress)
{
    const Maze* maze = mazeIn(design);
    if (maze == nullptr)
        throw Error("only a maze has walls to outline; this is a level");
    QList<QPolygonF> outlines;
    for (const QPolygonF& ring :
         Outliner(*maze, thickness, isRounded, progress).wallsOf(maze->bounds()).rings()) {
        if (const QPolygonF corners = cornersOf(ring); corners.size() > 2)
            outlines << corners;
    }
    return outlines;
}

} // namespace mazewright
