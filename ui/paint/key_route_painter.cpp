#include "ui/paint/key_route_painter.h"

#include "core/legend/symbols.h"
#include "ui/paint/item_painter.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

constexpr double laneOffset = 0.2;
constexpr double laneWeight = 0.13;

QPointF rightOf(QPointF step)
{
    return {-step.y(), step.x()};
}

/// No step where the way goes through a portal, or begins or ends.
QPointF stepBetween(Cell from, Cell to)
{
    const auto way = directionBetween(from, to);
    return way ? stepOf(*way) : QPointF();
}

/// The points by which the right-hand lane passes one tile.
QPolygonF laneThrough(QPointF centre, QPointF in, QPointF out)
{
    if (in == -out)
        return {centre + rightOf(in) * laneOffset, centre + rightOf(out) * laneOffset};
    return {centre + (in == out ? rightOf(in) : rightOf(in) + rightOf(out)) * laneOffset};
}

void paintLanes(QPainter& painter, std::span<const Cell> way, Rect visible, const QColor& colour)
{
    constexpr std::size_t arrowEvery = 5;
    QList<QLineF> lines;
    QPainterPath arrows;
    arrows.setFillRule(Qt::WindingFill);
    std::optional<QPointF> last;
    bool wasStraight = false;
    for (std::size_t at = 0; at < way.size(); ++at) {
        const QPointF in = at > 0 ? stepBetween(way[at - 1], way[at]) : QPointF();
        const QPointF out = at + 1 < way.size() ? stepBetween(way[at], way[at + 1]) : QPointF();
        if (in.isNull() || !visible.contains(way[at]))
            last.reset();
        if (!visible.contains(way[at]))
            continue;
        for (const QPointF point : laneThrough(centreOf(way[at]), in, out)) {
            // Where two lines overlap, their smooth edges would show.
            if (last && wasStraight && in == out)
                lines.last().setP2(point);
            else if (last)
                lines.append({*last, point});
            wasStraight = last && in == out;
            last = point;
        }
        // By the tile and not by the step, so that a stretch that is walked twice gets each arrow once.
        if (in == out && !in.isNull() &&
            static_cast<std::size_t>(way[at].row + way[at].col) % arrowEvery == 0) {
            const QPointF back = last.value() - in * 0.16;
            arrows.addPolygon({*last + in * 0.26, back + rightOf(in) * 0.19, back - rightOf(in) * 0.19});
        }
    }
    painter.setPen(QPen(colour, laneWeight, Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(lines);
    painter.fillPath(arrows, colour);
}

} // namespace

void paintKeyRoute(QPainter& painter, std::span<const Cell> way, const BoardView& view, const QRectF& exposed,
                   const QColor& colour)
{
    const Level& level = asLevel(view.design);
    const Rect visible = cellsUnder(exposed).grown(2);
    paintLanes(painter, way, visible, colour);
    if (view.levelView != LevelView::Symbols)
        paintItems(painter, level, view, visible.intersected(level.bounds()),
                   drawsFineItems(painter, level, view));
    // Whoever walks the level has the keys in hand.
    if (view.eatenPellets != nullptr)
        return;

    const auto isKey = tilesMeaning(level.dialect(), Meaning::Key);
    std::vector<Cell> fetched;
    for (const Cell cell : way) {
        if (!level.contains(cell) || !isKey[level.tile(cell).code()] || std::ranges::count(fetched, cell) > 0)
            continue;
        fetched.push_back(cell);
        const double radius = atLeast(painter, 0.24, 6);
        const QPointF badge = centreOf(cell) + QPointF(0.3 + radius / 2, -0.3 - radius / 2);
        painter.setPen(QPen(view.theme.floor, radius / 5));
        painter.setBrush(colour);
        painter.drawEllipse(badge, radius, radius);
        paintLabel(painter, badge, radius * 1.4, QString::number(fetched.size()), view.theme.floor);
    }
}

} // namespace mazewright
