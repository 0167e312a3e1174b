#include "ui/output/wall_outlines.h"

#include "core/model/bridges.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

/// Outlines small blocks of rooms, and joins those two by two. Doing all at once takes far more memory, and
/// could not be cancelled.
class Outliner {
public:
    enum class Part : std::uint8_t {
        Walls,
        Floor, ///< The rooms, and a sill in each entrance.
    };

    Outliner(const Maze& maze, Part part, double thickness, bool isRounded, Progress progress)
        : maze_(maze),
          part_(part),
          thickness_(thickness),
          corners_(isRounded || !maze.tiling().isSquare() ? PlaneFigure::Corners::Round
                                                          : PlaneFigure::Corners::Square),
          progress_(progress)
    {
    }

    PlaneFigure figureOf(Rect block)
    {
        constexpr std::int64_t roomsAtOnce = 4000;
        progress_.report(done_, maze_.bounds().size().area());
        if (block.size().area() <= roomsAtOnce) {
            done_ += block.size().area();
            const PlaneFigure lines = PlaneFigure::alongLines(linesIn(block), thickness_, corners_);
            return part_ == Part::Walls ? lines : lines.united(roomsIn(block));
        }
        Rect first = block;
        Rect second = block;
        if (block.size().rows > block.size().cols)
            first.bottom = second.top = (block.top + block.bottom) / 2;
        else
            first.right = second.left = (block.left + block.right) / 2;
        const PlaneFigure half = figureOf(first);
        return half.united(figureOf(second));
    }

private:
    [[nodiscard]] QList<QPolygonF> linesIn(Rect block) const
    {
        const Tiling& tiling = maze_.tiling();
        std::vector<Curve> walls;
        for (const Cell room : block) {
            for (const Side side : sidesOfRoom(maze_, room)) {
                const Edge wall = tiling.wallAt(room, side);
                const bool isWanted = part_ == Part::Walls
                                          ? !maze_.isOpen(wall)
                                          : maze_.isOpen(wall) && !maze_.isRoom(tiling.across(room, side));
                if (isWanted && (wall.first() == room || !maze_.isRoom(wall.first())))
                    walls.push_back(tiling.curveAt(room, side));
            }
        }
        return inStraightSteps(chained(walls));
    }

    [[nodiscard]] PlaneFigure roomsIn(Rect block) const
    {
        QList<QPolygonF> rooms;
        for (const Cell room : block) {
            if (maze_.isRoom(room))
                rooms += inStraightSteps(outlineOf(room, maze_.tiling()));
        }
        // They overlap, so that rounding leaves no cracks, but even at a sharp corner stay under the walls.
        return PlaneFigure::withinRings(rooms, thickness_ / 5);
    }

    const Maze& maze_;
    Part part_;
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

QList<QPolygonF> outlinesOf(const PlaneFigure& figure)
{
    QList<QPolygonF> outlines;
    for (const QPolygonF& ring : figure.rings()) {
        if (const QPolygonF corners = cornersOf(ring); corners.size() > 2)
            outlines << corners;
    }
    return outlines;
}

const Maze& mazeToOutline(const Design& design)
{
    const Maze* maze = mazeIn(design);
    if (maze == nullptr)
        throw Error("only a maze has walls to outline; this is a level");
    if (hasBridges(design))
        throw Error("walls that are cut out lie flat, so they cannot have bridges; generate it without them");
    return *maze;
}

} // namespace

QList<QPolygonF> wallOutlines(const Design& design, double thickness, bool isRounded, Progress progress)
{
    const Maze& maze = mazeToOutline(design);
    return outlinesOf(
        Outliner(maze, Outliner::Part::Walls, thickness, isRounded, progress).figureOf(maze.bounds()));
}

QList<QPolygonF> plateOutlines(const Design& design, double thickness, bool isRounded, Progress progress)
{
    return outlinesOf(footprintOf(mazeToOutline(design), thickness, isRounded, progress).plate);
}

Footprint footprintOf(const Maze& maze, double thickness, bool isRounded, Progress progress)
{
    const auto figureOf = [&](Outliner::Part part) {
        return Outliner(maze, part, thickness, isRounded, progress).figureOf(maze.bounds());
    };
    const PlaneFigure walls = figureOf(Outliner::Part::Walls);
    const PlaneFigure plate = walls.united(figureOf(Outliner::Part::Floor));
    return {walls, plate.pieceCount() > 1 ? plate.hull() : plate};
}

QList<QPolygonF> inStraightSteps(const QPainterPath& path)
{
    // Qt cuts arcs into steps that stray by under a unit, so it gets them enlarged.
    const QTransform enlarged = QTransform::fromScale(256, 256);
    QList<QPolygonF> lines = path.toSubpathPolygons(enlarged);
    for (QPolygonF& line : lines)
        line = enlarged.inverted().map(line);
    return lines;
}

} // namespace mazewright
