#include "core/model/bridges.h"
#include "ui/paint/board_painters.h"
#include "ui/paint/wall_runs.h"

#include <QPaintEngine>

// The corridor look. Passages are narrower than their rooms, so that one can be seen to pass over another.
//
// What is painted is the gaps between them. Every wall and post is stroked twice: wide in the wall's colour,
// and a little narrower in a tint, which leaves an outline round all that they form together. A bridge then
// gets two rails that carry the upper passage's outline across the lower one, and a shadow beside each.

namespace mazewright {
namespace {

constexpr double railOffset = (1 - corridorGap) / 2;

/// One room long, to the side on which the lower passage comes out.
std::array<QPointF, 2> stepsUnder(const Bridge& bridge)
{
    const QPointF step = stepOf(bridge.over == Over::NorthSouth ? Direction::East : Direction::South);
    return {step, -step};
}

/// Along the way over, `offset` from its middle towards `under`.
QLineF alongDeck(const Bridge& bridge, QPointF under, double offset, double halfLength)
{
    const QPointF middle = centreOf(bridge.room) + under * offset;
    const QPointF along = QPointF(std::abs(under.y()), std::abs(under.x())) * halfLength;
    return {middle - along, middle + along};
}

std::vector<Bridge> bridgesIn(const Maze& maze, Rect cells)
{
    std::vector<Bridge> bridges;
    std::ranges::copy_if(bridgesInRows(maze.markers().bridges, cells), std::back_inserter(bridges),
                         [cells](Bridge bridge) { return cells.contains(bridge.room); });
    return bridges;
}

class CorridorPainter {
public:
    CorridorPainter(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells)
        : painter_(painter),
          maze_(maze),
          view_(view),
          cells_(cells),
          bridges_(bridgesIn(maze, cells)),
          isSmooth_(view.medium == Medium::Vector || view.hasRoundedWalls),
          // On screen each of a wall's two outlines can be lighter. The gap between them must stay open.
          line_(inWholePixels(
              std::min((view.medium == Medium::Editor ? 0.6 : 1) * view.wallWeight, corridorGap / 2)))
    {
    }

    void paint()
    {
        const PainterScope scope(painter_);
        painter_.setRenderHint(QPainter::Antialiasing, isSmooth_);
        for (const Bridge& bridge : bridges_)
            paintFloorOf(bridge);

        const QList<QLineF> gaps = gapLines();
        const QList<QPainterPath> bends = view_.hasRoundedWalls ? outerBends() : QList<QPainterPath>();
        const double outer = inWholePixels(corridorGap + line_);
        const QColor paper = view_.theme.floor.alpha() == 255 ? view_.theme.floor : QColor(Qt::white);
        stroke(gaps, bends, outer, view_.theme.wall);
        paintRails(outer / 2);
        stroke(gaps, bends, outer - 2 * line_,
               view_.gapFill == GapFill::Tint ? mixed(paper, view_.theme.wall, 0.42) : paper);
        if (view_.gapFill == GapFill::Hatching)
            hatch(gaps);
    }

private:
    [[nodiscard]] double inWholePixels(double width) const
    {
        const double scale = pixelsPerCell(painter_);
        return isSmooth_ ? width : std::max(1.0, std::round(width * scale)) / scale;
    }

    [[nodiscard]] bool stands(Wall wall) const { return maze_.hasWall(wall) && !maze_.isOpen(wall); }

    /// The walls, and each post that stands alone as a very short one.
    [[nodiscard]] QList<QLineF> gapLines() const
    {
        QList<QLineF> lines = wallRuns(cells_, [this](Wall wall) { return stands(wall); });
        for (const Cell cell : Rect{cells_.top, cells_.left, cells_.bottom + 1, cells_.right + 1}) {
            const Cell diagonal = cell - Cell{1, 1};
            const std::array<Wall, 4> walls{{{cell, Direction::North},
                                             {cell, Direction::West},
                                             {diagonal, Direction::East},
                                             {diagonal, Direction::South}}};
            if (std::ranges::none_of(walls, [this](Wall wall) { return stands(wall); }) &&
                std::ranges::any_of(walls, [this](Wall wall) { return maze_.hasWall(wall); })) {
                const QPointF post = areaOf(cell).topLeft();
                lines.append({post, post + QPointF(0.002, 0)});
            }
        }
        return lines;
    }

    /// A quarter circle in each corner of a room where two walls meet.
    [[nodiscard]] QList<QPainterPath> outerBends() const
    {
        // Anticlockwise from the east, as Qt's angles go.
        constexpr std::array sides{Direction::East, Direction::North, Direction::West, Direction::South};
        QList<QPainterPath> bends;
        for (const Cell room : cells_) {
            for (std::size_t quarter = 0; quarter < sides.size(); ++quarter) {
                if (maze_.isSolid(room) || !stands({room, sides[quarter]}) ||
                    !stands({room, sides[(quarter + 1) % 4]}))
                    continue;
                if (bends.isEmpty() || !wantsOnePath())
                    bends.emplaceBack();
                bends.last().arcMoveTo(areaOf(room), 90.0 * static_cast<double>(quarter));
                bends.last().arcTo(areaOf(room), 90.0 * static_cast<double>(quarter), 90);
            }
        }
        return bends;
    }

    /// One long path keeps a file small, but Qt turns it into pixels far more slowly than its pieces.
    [[nodiscard]] bool wantsOnePath() const { return painter_.paintEngine()->type() != QPaintEngine::Raster; }
    void strokeLines(const QList<QLineF>& lines, const QPen& pen)
    {
        if (!wantsOnePath()) {
            painter_.setPen(pen);
            painter_.drawLines(lines);
            return;
        }
        QPainterPath path;
        for (const QLineF& line : lines) {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
        painter_.strokePath(path, pen);
    }

    void stroke(const QList<QLineF>& lines, const QList<QPainterPath>& bends, double width,
                const QColor& colour)
    {
        if (!isSmooth_) {
            fillWalls(painter_, lines, width, colour);
            return;
        }
        strokeLines(lines,
                    QPen(colour, width, Qt::SolidLine, view_.hasRoundedWalls ? Qt::RoundCap : Qt::SquareCap));
        // A passage goes straight in under a bridge, even where corners are round.
        for (const Bridge& bridge : bridges_) {
            for (const QPointF way : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
                const QPointF post = centreOf(bridge.room) + way / 2;
                painter_.fillRect(QRectF(post, post - way * (width / 2)).normalized(), colour);
            }
        }
        for (const QPainterPath& bend : bends)
            painter_.strokePath(bend, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    }

    /// All strokes lie on the same diagonals, so that they coincide where walls meet.
    void hatch(const QList<QLineF>& gaps)
    {
        constexpr int strokesPerRoom = 4;
        const QPointF reach = QPointF(1, -1) * (view_.hasRoundedWalls ? 0.39 : 0.5) * corridorGap;
        QList<QLineF> strokes;
        for (const QLineF& gap : gaps) {
            const int last = qRound(gap.length() * strokesPerRoom);
            for (int number = 0; number <= last; ++number) {
                const QPointF middle = gap.pointAt(1.0 * number / std::max(last, 1));
                strokes.append({middle - reach, middle + reach});
            }
        }
        strokeLines(strokes, QPen(Qt::black, 0.7 * line_, Qt::SolidLine, Qt::FlatCap));
    }

    /// It fades, since an even one would look like a gap. Layers do that in any file; a gradient would not.
    void paintShadow(const QLineF& rail, QPointF away)
    {
        const int darkness = view_.theme.floor.lightness() < 128 ? 50 : 15;
        for (const double reach : {0.11, 0.16, 0.21, 0.26, 0.31, 0.36})
            painter_.fillRect(QRectF(rail.p1(), rail.p2() + away * reach).normalized(),
                              QColor(0, 0, 0, darkness));
    }

    /// A tint is by the room, and a bridge's two passages may differ. Each takes that of the rooms at its
    /// ends.
    void paintFloorOf(const Bridge& bridge)
    {
        const auto floorAt = [&](Direction side) {
            return view_.tint.over(view_.theme.floor.rgb(), latticeOf(maze_).index(bridge.room.toward(side)));
        };
        for (const Direction side : allDirections) {
            const QPointF step = stepOf(side);
            const QLineF rail = alongDeck(bridge, step, railOffset, railOffset);
            const QRectF mouth = QRectF(rail.p1(), rail.p2() + step * (corridorGap / 2)).normalized();
            if (view_.tint.shades != nullptr && bridge.leadsUnder(side))
                painter_.fillRect(mouth, QColor(floorAt(side)));
            else if (view_.tint.shades != nullptr && floorAt(side) == floorAt(opposite(side)))
                painter_.fillRect(mouth.united(squareAt(centreOf(bridge.room), railOffset)),
                                  QColor(floorAt(side)));
            if (bridge.leadsUnder(side) && view_.gapFill == GapFill::Tint)
                paintShadow(rail, step);
        }
    }

    /// `reach` is that of the gaps' outlines, which the rails continue.
    void paintRails(double reach)
    {
        QList<QLineF> rails;
        QList<QLineF> shadows;
        for (const Bridge& bridge : bridges_) {
            for (const QPointF under : stepsUnder(bridge)) {
                rails.append(alongDeck(bridge, under, 0.5 - reach + line_ / 2, 0.5));
                // In black, a shadow is strokes along the lower passage, which no wall looks like.
                for (const double along : {0.2, 0.4, 0.6, 0.8}) {
                    const QPointF from = alongDeck(bridge, under, railOffset, railOffset).pointAt(along);
                    shadows.append({from, from + under * 0.22});
                }
            }
        }
        if (isSmooth_)
            strokeLines(rails, QPen(view_.theme.wall, line_, Qt::SolidLine, Qt::FlatCap));
        else
            fillWalls(painter_, rails, line_, view_.theme.wall);
        if (view_.gapFill == GapFill::Hatching)
            strokeLines(shadows, QPen(Qt::black, 0.7 * line_, Qt::SolidLine, Qt::RoundCap));
    }

    QPainter& painter_;
    const Maze& maze_;
    const BoardView& view_;
    Rect cells_;
    std::vector<Bridge> bridges_;
    bool isSmooth_; ///< If not, lines lie on whole pixels.
    double line_;
};

} // namespace

void paintCorridors(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells)
{
    CorridorPainter(painter, maze, view, cells).paint();
}

void paintSmallBridges(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells)
{
    QList<QLineF> rails;
    for (const Bridge& bridge : bridgesIn(maze, cells)) {
        for (const QPointF under : stepsUnder(bridge))
            rails.append(alongDeck(bridge, under, 0.5, 0.5));
    }
    // Paler than a wall, since one can pass.
    painter.setRenderHint(QPainter::Antialiasing, false);
    fillWalls(painter, rails, 1 / pixelsPerCell(painter), mixed(view.theme.floor, view.theme.wall, 0.45));
}

} // namespace mazewright
