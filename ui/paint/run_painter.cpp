#include "ui/paint/run_painter.h"

#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

constexpr double readableScale = 6;

void paintTrail(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed)
{
    // Past this the colour of the rooms shows the trail alone.
    constexpr std::size_t longestLine = 30'000;
    if (player.depth() > longestLine || pixelsPerCell(painter) < readableScale)
        return;
    std::vector<Cell> trail;
    trail.reserve(player.depth() + 1);
    for (std::size_t position = 0; position < player.depth(); ++position)
        trail.push_back(player.entry(position));
    trail.push_back(player.current());
    // Rooms that locks joined are on the stack in no particular order, and a line between them would cross
    // walls.
    const AnyMaze* maze = player.state().maze();
    const bool followsPassages = maze != nullptr && player.algorithm().workingSet == WorkingSet::Stack;
    std::vector<Cell> route;
    for (const Cell room : trail) {
        const auto wall = route.empty() ? std::nullopt : player.tiling().wallBetween(route.back(), room);
        if (wall && followsPassages && !maze->isOpen(*wall))
            route.push_back({-2, -2});
        route.push_back(room);
    }
    paintRoute(painter, route, player.tiling(), exposed, theme.trail, 0.16);
}

void paintListedDots(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed)
{
    if (pixelsPerCell(painter) < 2 * readableScale)
        return;
    for (const Cell cell : player.tiling().roomsIn(boxOf(exposed))) {
        if ((static_cast<unsigned>(player.state().marks[cell]) & RunMark::listed) != 0)
            painter.fillRect(squareAt(centreOf(cell, player.tiling()), 0.1), theme.trail);
    }
}

void paintSetNumbers(QPainter& painter, const Player& player, const RunSets& sets, const Theme& theme,
                     const QRectF& exposed)
{
    if (sets.isEmpty() || painter.worldTransform().m11() < 24)
        return;
    const bool rowOnly = player.algorithm().workingSet == WorkingSet::RowSets;
    for (const Cell room : player.tiling().roomsIn(boxOf(exposed))) {
        const bool isListed = (static_cast<unsigned>(player.state().marks[room]) & RunMark::listed) != 0;
        if (sets.sizeAt(room) > 0 && (isListed || !rowOnly))
            paintLabel(painter, centreOf(room, player.tiling()), 0.3, QString::number(sets.numberAt(room)),
                       mixed(theme.floor, theme.wall, 0.75));
    }
}

void paintChambers(QPainter& painter, const Player& player, const Theme& theme)
{
    if (const std::size_t depth = player.depth(); depth >= 2) {
        const Rect next = Rect::spanning(player.entry(depth - 2), player.entry(depth - 1));
        painter.fillRect(areaOf(next), withAlpha(theme.trail, 50));
        paintFrame(painter, next, theme.trail, Qt::DashLine);
    }
}

/// An arrow out of a room, filled if it is the way that was chosen.
void paintCandidate(QPainter& painter, const Player& player, Cell from, Side side, const Theme& theme)
{
    const Tiling& tiling = player.tiling();
    const bool chosen = tiling.across(from, side) == player.current();
    const Curve wall = tiling.curveAt(from, side);
    const QPointF sideways = toQt((wall.to - wall.from) * (1 / distanceBetween(wall.from, wall.to)));
    const QPointF forward(sideways.y(), -sideways.x());
    const QPointF base = toQt(wall.middle()) + forward * (chosen ? -0.2 : 0.28);
    const double size = chosen ? 0.34 : 0.3;
    painter.setPen(roundPen(theme.current, 0.06));
    painter.setBrush(chosen ? theme.current : theme.floor);
    // The notch tells its tail from its tip, where rooms have sides at every sixth of a turn.
    const QPointF barb = sideways * size * 0.55;
    const QPointF tail = base - forward * size * 0.2;
    painter.drawPolygon(
        QPolygonF{tail + barb, base + forward * size, tail - barb, base + forward * size * 0.1});
}

} // namespace

void showRun(Picture& picture, const Player& player)
{
    const Theme& theme = picture.theme;
    const RunState& state = player.state();
    const WorkingSet kind = player.algorithm().workingSet;
    // A generator lights rooms up; a solver dims those that it is done with.
    const QColor unvisited = state.carved ? theme.unvisited : theme.floor;
    const QColor finished = state.carved ? theme.floor : theme.unvisited;
    const bool tintsList = kind != WorkingSet::Sets && kind != WorkingSet::Chambers;

    picture.tint = {&state.marks};
    picture.tint.palette[0] = unvisited.rgb();
    picture.tint.palette[RunMark::visited] = finished.rgb();
    picture.tint.palette[RunMark::listed] = (tintsList ? theme.listed : unvisited).rgb();
    picture.tint.palette[RunMark::listed | RunMark::visited] = (tintsList ? theme.listed : finished).rgb();
    picture.path = player.atEnd() ? player.recording().path : std::span<const Cell>();
    if (state.carved)
        picture.show(*state.carved);
    else if (picture.view == LevelView::Game)
        picture.view = LevelView::Graph;
}

void paintRun(QPainter& painter, const Player& player, const RunSets& sets, const Theme& theme,
              const QRectF& exposed, QPointF currentAt, Sides openChoices)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const WorkingSet kind = player.algorithm().workingSet;
    const bool showsSolution = player.atEnd() && !player.recording().path.empty();

    if (kind == WorkingSet::Chambers)
        paintChambers(painter, player, theme);
    else if ((kind == WorkingSet::Stack || kind == WorkingSet::Walk) && !showsSolution)
        paintTrail(painter, player, theme, exposed);
    else if (kind != WorkingSet::Sets && kind != WorkingSet::RowSets && !showsSolution)
        paintListedDots(painter, player, theme, exposed);

    const StepDetails step =
        openChoices.empty() ? player.lastStep() : StepDetails{nullptr, player.current(), openChoices};
    for (const Side side : pixelsPerCell(painter) >= readableScale ? step.candidates : Sides())
        paintCandidate(painter, player, step.from, side, theme);

    const double radius = atLeast(painter, 0.3, 5);
    painter.setPen(QPen(theme.wall, radius / 6));
    painter.setBrush(theme.current);
    painter.drawEllipse(currentAt, radius, radius);
    paintSetNumbers(painter, player, sets, theme, exposed);
}

} // namespace mazewright
