#include "ui/paint/marker_painter.h"

#include "core/legend/symbols.h"
#include "ui/paint/entrance_painter.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

void paintEntrances(QPainter& painter, const Maze& maze, const Route& ends, const BoardView& view)
{
    // On the canvas they fit into its margin.
    const auto length =
        view.medium == Medium::Editor ? std::optional(atLeast(painter, 0, 18)) : view.arrowLength;
    for (const Entrance& entrance : entrancesOf(maze, ends, length))
        paintEntrance(painter, entrance, view.theme);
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

void paintMarkers(QPainter& painter, const BoardView& view, const QRectF& exposed, Progress progress)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Markers& markers = view.board().markers();
    const Rect visible = view.tiling().blockRound(boxOf(exposed).grown(1 + atLeast(painter, 0, 9)));
    // Thousands of markers would hide a maze seen from afar, and take long to draw.
    constexpr std::size_t crowd = 200;
    const bool isClose = view.medium != Medium::Editor || pixelsPerCell(painter) >= 16;
    const Route own{markers.start,
                    markers.goals.size() <= crowd || isClose ? markers.goals : std::vector<Cell>()};
    const Route& ends = view.ends != nullptr ? *view.ends : own;
    const Maze* maze = mazeIn(view.design);
    if (maze != nullptr)
        paintEntrances(painter, *maze, ends, view);

    const auto paint = [&](MarkerKind kind, Cell cell, const QString& label = {}) {
        progress.checkCancelled();
        // On paper the arrow says it all.
        const bool hasArrow =
            kind != MarkerKind::Portal && maze != nullptr && !openingsOf(*maze, cell).empty();
        if (visible.contains(cell) && (view.medium == Medium::Editor || !hasArrow))
            paintMarker(painter, kind, centreOf(cell, view.tiling()), view.theme, label);
    };

    // While a level is edited they show its own letters, as its items do.
    const Level* level = view.medium == Medium::Editor ? levelIn(view.design) : nullptr;
    const auto letterOf = [level](std::optional<Tile> tile) {
        return tile ? QString::fromStdString(level->dialect().spelling(*tile)).left(1) : QString();
    };

    int number = 0;
    if (isClose || markers.portals.size() <= crowd) {
        for (const Portal& portal : markers.portals) {
            ++number;
            if (visible.contains(portal.a) || visible.contains(portal.b)) {
                paint(MarkerKind::Portal, portal.a, QString::number(number));
                paint(MarkerKind::Portal, portal.b, QString::number(number));
            }
        }
    }
    for (const Cell goal : ends.goals)
        paint(MarkerKind::Goal, goal, letterOf(level != nullptr ? level->dialect().goal : std::nullopt));
    if (ends.start)
        paint(MarkerKind::Start, *ends.start,
              letterOf(level != nullptr ? startTileOn(level->dialect(), level->tile(*ends.start))
                                        : std::nullopt));

    if (view.medium == Medium::Editor)
        paintGhostBars(painter, markers.ghostBars, view.theme);
}

} // namespace mazewright
