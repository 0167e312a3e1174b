#include "ui/paint/marker_painter.h"

#include "core/legend/symbols.h"
#include "ui/paint/entrance_painter.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

void paintEntrances(QPainter& painter, const AnyMaze& maze, const Route& ends, const Picture& picture)
{
    // On the canvas they fit into its margin.
    const auto length =
        picture.medium == Medium::Editor ? std::optional(atLeast(painter, 0, 18)) : std::nullopt;
    for (const Entrance& entrance : entrancesOf(maze, ends, length))
        paintEntrance(painter, entrance, picture.theme);
}

void paintGhostBars(QPainter& painter, std::span<const GhostBar> bars, const Theme& theme)
{
    painter.setPen(roundPen(theme.problem, 0.12));
    for (const GhostBar& bar : bars) {
        const QLineF side = lineOf({bar.node, bar.way});
        painter.drawLine(side.pointAt(0.15), side.pointAt(0.85));
    }
}

} // namespace

void paintMarker(QPainter& painter, MarkerKind kind, QPointF centre, const Theme& theme, const QString& label)
{

    const double radius = atLeast(painter, 0.33, 7);
    painter.setPen(Qt::NoPen);
    switch (kind) {
    case MarkerKind::Start:
        painter.setBrush(theme.start);
        painter.drawEllipse(centre, radius, radius);
        paintLabel(painter, centre, radius * 1.4, label.isEmpty() ? QStringLiteral("S") : label, Qt::white);
        break;
    case MarkerKind::Goal:
        painter.setBrush(theme.goal);
        painter.drawRoundedRect(squareAt(centre, radius * 0.92), radius / 4, radius / 4);
        paintLabel(painter, centre, radius * 1.4, label.isEmpty() ? QStringLiteral("G") : label, Qt::white);
        break;
    case MarkerKind::Portal: {
        const QPointF across(radius * 1.2, 0);
        const QPointF down(0, radius * 1.2);
        painter.setBrush(theme.portal);
        painter.drawPolygon(QPolygonF{centre - down, centre + across, centre + down, centre - across});
        if (!label.isEmpty())
            paintLabel(painter, centre, radius * 2.4 / static_cast<double>(label.size() + 1), label,
                       Qt::white);
        break;
    }
    }
}

void paintMarkers(QPainter& painter, const Picture& picture, const QRectF& exposed, Progress progress)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Markers& markers = picture.board().markers();
    const Rect visible = picture.tiling().blockRound(boxOf(exposed).grown(1 + atLeast(painter, 0, 9)));
    // Thousands of markers would hide a maze seen from afar, and take long to draw.
    constexpr std::size_t crowd = 200;
    const bool isClose = picture.medium != Medium::Editor || pixelsPerCell(painter) >= 16;
    const Route own{markers.start,
                    markers.goals.size() <= crowd || isClose ? markers.goals : std::vector<Cell>()};
    const Route& ends = picture.ends != nullptr ? *picture.ends : own;
    const AnyMaze* maze = picture.maze != nullptr ? static_cast<const AnyMaze*>(picture.maze) : picture.tiled;
    if (maze != nullptr)
        paintEntrances(painter, *maze, ends, picture);

    const auto paint = [&](MarkerKind kind, Cell cell, const QString& label = {}) {
        progress.checkCancelled();
        // On paper the arrow says it all.
        const bool hasArrow = kind != MarkerKind::Portal && maze != nullptr && !doorsOf(*maze, cell).empty();
        if (visible.contains(cell) && (picture.medium == Medium::Editor || !hasArrow))
            paintMarker(painter, kind, centreOf(cell, picture.tiling()), picture.theme, label);
    };

    // While a level is edited they show its own letters, as its items do.
    const Dialect* dialect =
        picture.level != nullptr && picture.medium == Medium::Editor ? &picture.level->dialect() : nullptr;
    const auto letterOf = [dialect](std::optional<Tile> tile) {
        return tile ? QString::fromStdString(dialect->spelling(*tile)).left(1) : QString();
    };

    int number = 0;
    for (const Portal& portal :
         isClose || markers.portals.size() <= crowd ? markers.portals : std::span<const Portal>()) {
        ++number;
        if (visible.contains(portal.a) || visible.contains(portal.b)) {
            paint(MarkerKind::Portal, portal.a, QString::number(number));
            paint(MarkerKind::Portal, portal.b, QString::number(number));
        }
    }
    for (const Cell goal : ends.goals)
        paint(MarkerKind::Goal, goal, letterOf(dialect != nullptr ? dialect->goal : std::nullopt));
    if (ends.start)
        paint(MarkerKind::Start, *ends.start,
              letterOf(dialect != nullptr ? startTileOn(*dialect, picture.level->tile(*ends.start))
                                          : std::nullopt));

    if (picture.medium == Medium::Editor)
        paintGhostBars(painter, markers.ghostBars, picture.theme);
}

} // namespace mazewright
