#include "ui/paint/shapes.h"

#include "core/model/bridges.h"
#include "ui/paint/theme.h"

#include <map>

namespace mazewright {

namespace {

constexpr int designSize = 48;

QPainterPath designOutline(const QString& text)
{
    QFont font;
    font.setPixelSize(designSize);
    font.setBold(true);
    QPainterPath outline;
    outline.addText(0, 0, font, text);
    outline.setFillRule(Qt::WindingFill); // Some fonts draw a letter as strokes that overlap.
    return outline;
}

} // namespace

void extendPath(QPainterPath& path, const Curve& curve)
{
    if (!curve.pivot) {
        for (std::size_t piece = 0; piece <= curve.bends.size(); ++piece)
            path.lineTo(toQt(curve.endOfPiece(piece)));
        return;
    }
    // QPainterPath::arcTo() cuts its arcs from quarter circles, whose ends miss in a ring of some size.
    const double handle = 4.0 / 3 * std::tan(curve.sweep() / 4);
    const auto tangentAt = [&](Point end) {
        return Point{curve.pivot->y - end.y, end.x - curve.pivot->x} * handle;
    };
    path.cubicTo(toQt(curve.from + tangentAt(curve.from)), toQt(curve.to - tangentAt(curve.to)),
                 toQt(curve.to));
}

QPainterPath pathOf(const Curve& curve)
{
    QPainterPath path(toQt(curve.from));
    extendPath(path, curve);
    return path;
}

QPainterPath outlineOf(Cell room, const Tiling& tiling)
{
    QPainterPath path(toQt(tiling.curveAt(room, {}).from));
    for (const Side side : tiling.sidesOf(room))
        extendPath(path, tiling.curveAt(room, side));
    path.closeSubpath();
    return path;
}

QPainterPath chained(const std::vector<Curve>& curves)
{
    // Far finer than corners lie apart, and far coarser than rounding.
    const auto keyOf = [](Point point) { return std::pair(qRound(point.x * 64), qRound(point.y * 64)); };
    std::multimap<std::pair<int, int>, std::size_t> curvesAt;
    for (std::size_t number = 0; number < curves.size(); ++number) {
        curvesAt.emplace(keyOf(curves[number].from), number);
        curvesAt.emplace(keyOf(curves[number].to), number);
    }
    std::vector<bool> used(curves.size());
    const auto extend = [&](std::vector<Curve>& stroke) {
        for (;;) {
            const auto end = keyOf(stroke.back().to);
            const auto [first, last] = curvesAt.equal_range(end);
            const auto next =
                std::find_if(first, last, [&used](const auto& entry) { return !used[entry.second]; });
            if (next == last)
                return;
            used[next->second] = true;
            const Curve& curve = curves[next->second];
            stroke.push_back(keyOf(curve.from) == end ? curve : curve.reversed());
        }
    };
    QPainterPath path;
    for (std::size_t number = 0; number < curves.size(); ++number) {
        if (used[number])
            continue;
        used[number] = true;
        std::vector stroke{curves[number].reversed()};
        extend(stroke);
        std::ranges::reverse(stroke);
        std::ranges::transform(stroke, stroke.begin(), &Curve::reversed);
        extend(stroke);
        path.moveTo(toQt(stroke.front().from));
        for (const Curve& curve : stroke)
            extendPath(path, curve);
    }
    return path;
}

Rect cellsUnder(const QRectF& area)
{
    const QRect whole = area.toAlignedRect();
    return Rect::at({whole.top(), whole.left()}, {whole.height(), whole.width()});
}

double pixelsPerCell(const QPainter& painter)
{
    return painter.deviceTransform().m11();
}

double atLeast(const QPainter& painter, double units, double points)
{
    return std::max(units, points / painter.worldTransform().m11());
}

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath labelOutline(const QString& text, double height)
{
    QPainterPath outline = designOutline(text);
    outline.translate(-outline.boundingRect().center());
    return QTransform::fromScale(height / designSize, height / designSize).map(outline);
}

void paintLabel(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& colour)
{
    const QPainterPath outline = designOutline(text);
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(height / designSize, height / designSize);
    painter.translate(-outline.boundingRect().center());
    painter.fillPath(outline, colour);
}

void paintRoute(QPainter& painter, std::span<const Cell> route, const Tiling& tiling, const QRectF& exposed,
                const QColor& colour, double weight, std::span<const Bridge> bridges)
{
    QList<QLineF> segments;
    const auto add = [&segments](Point from, Point to) {
        const QLineF segment(toQt(from), toQt(to));
        if (!segments.isEmpty() && segments.last().p2() == segment.p1() &&
            std::abs(cross({segments.last().dx(), segments.last().dy()}, to - from)) < hair)
            segments.last().setP2(segment.p2());
        else
            segments.append(segment);
    };
    const QRectF reach = toQt(boxOf(exposed).grown(2));
    const Rect block = route.empty() ? Rect() : tiling.blockRound(boxOf(reach));
    // The block is quick to ask, but on a round grid it can be whole rings.
    const auto isVisible = [&](Cell room) {
        return block.contains(room) && reach.contains(centreOf(room, tiling));
    };
    for (std::size_t next = 1; next < route.size(); ++next) {
        const Cell from = route[next - 1];
        if (const auto side = isVisible(from) ? tiling.sideBetween(from, route[next]) : std::nullopt) {
            // By way of the door, which need not lie between the two centres.
            const Point door = tiling.curveAt(from, *side).middle();
            if (!passesUnder(bridges, from, route[next]))
                add(tiling.centreOf(from), door);
            if (!passesUnder(bridges, route[next], from))
                add(door, tiling.centreOf(route[next]));
        }
    }
    // Round, smooth ends cost ten times as much. Where all segments are upright or level, they show only when
    // large.
    const qsizetype fewSegments = tiling.isSquare() ? 600 : 6000;
    painter.setPen(
        QPen(colour, weight, Qt::SolidLine, segments.size() <= fewSegments ? Qt::RoundCap : Qt::SquareCap));
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, segments.size() <= fewSegments);
    // Qt works out the round ends even of a line that it then clips away.
    const QRectF inked = toQt(boxOf(exposed).grown(weight + atLeast(painter, 0, 2)));
    segments.removeIf([&inked](const QLineF& line) {
        return !inked.intersects(QRectF(line.p1(), line.p2()).normalized().adjusted(0, 0, hair, hair));
    });
    painter.drawLines(segments);
}

void paintLitRoom(QPainter& painter, Cell room, const Tiling& tiling, const QColor& colour)
{
    const QPointF centre = centreOf(room, tiling);
    const double growth = 2 * atLeast(painter, 0.5, 5);
    const QPainterPath outline = outlineOf(room, tiling);
    painter.fillPath(outline, withAlpha(colour, 70));
    painter.strokePath(
        QTransform::fromScale(growth, growth).map(outline.translated(-centre)).translated(centre),
        QPen(colour, atLeast(painter, 0, 2.5), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
}

void paintFrame(QPainter& painter, Rect cells, const QColor& colour, Qt::PenStyle style)
{
    const double margin = std::max(0.0, atLeast(painter, 0, 5) - 0.5);
    painter.setPen(QPen(colour, atLeast(painter, 0, 2.5), style, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(areaOf(cells).adjusted(-margin, -margin, margin, margin));
}

} // namespace mazewright
