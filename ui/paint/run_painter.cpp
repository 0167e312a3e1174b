#include "ui/paint/run_painter.h"

#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

constexpr double readableScale = 6;

void paintTrail(QPainter& painter, const Player& player, const Theme& theme, Rect visible)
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
    const auto& maze = player.state().maze;
    const bool followsPassages = maze && player.algorithm().workingSet == WorkingSet::Stack;
    std::vector<Cell> route;
    for (const Cell room : trail) {
        const auto side = route.empty() ? std::nullopt : directionBetween(route.back(), room);
        if (side && followsPassages && !maze->isOpen({route.back(), *side}))
            route.push_back({-2, -2});
        route.push_back(room);
    }
    paintRoute(painter, route, visible, theme.trail, 0.16);
}

void paintListedDots(QPainter& painter, const Player& player, const Theme& theme, Rect visible)
{
    if (pixelsPerCell(painter) < 2 * readableScale)
        return;
    for (const Cell cell : visible) {
        if ((static_cast<unsigned>(player.state().marks[cell]) & RunMark::listed) != 0)
            painter.fillRect(squareAt(centreOf(cell), 0.1), theme.trail);
    }
}

void paintSetNumbers(QPainter& painter, const Player& player, const RunSets& sets, const Theme& theme,
                     Rect visible)
{
    if (sets.isEmpty() || painter.worldTransform().m11() < 24)
        return;
    const bool rowOnly = player.algorithm().workingSet == WorkingSet::RowSets;
    for (const Cell room : visible) {
        const bool isListed = (static_cast<unsigned>(player.state().marks[room]) & RunMark::listed) != 0;
        if (sets.sizeAt(room) > 0 && (isListed || !rowOnly))
            paintLabel(painter, centreOf(room), 0.3, QString::number(sets.numberAt(room)),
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
void paintCandidate(QPainter& painter, Cell from, Direction side, bool chosen, const Theme& theme)
{
    const QPointF forward = stepOf(side);
    const QPointF sideways(forward.y(), forward.x());
    const QPointF base = centreOf(from) + forward * (chosen ? 0.3 : 0.78);
    const double size = chosen ? 0.34 : 0.3;
    painter.setPen(roundPen(theme.current, 0.06));
    painter.setBrush(chosen ? theme.current : theme.floor);
    painter.drawPolygon(
        QPolygonF{base + sideways * size * 0.6, base + forward * size, base - sideways * size * 0.6});
}

} // namespace

void showRun(Picture& picture, const Player& player)
{
    const Theme& theme = picture.theme;
    const RunState& state = player.state();
    const WorkingSet kind = player.algorithm().workingSet;
    // A generator lights rooms up; a solver dims those that it is done with.
    const QColor unvisited = state.maze ? theme.unvisited : theme.floor;
    const QColor finished = state.maze ? theme.floor : theme.unvisited;
    const bool tintsList = kind != WorkingSet::Sets && kind != WorkingSet::Chambers;

    picture.tint = {&state.marks};
    picture.tint.palette[0] = unvisited.rgb();
    picture.tint.palette[RunMark::visited] = finished.rgb();
    picture.tint.palette[RunMark::listed] = (tintsList ? theme.listed : unvisited).rgb();
    picture.tint.palette[RunMark::listed | RunMark::visited] = (tintsList ? theme.listed : finished).rgb();
    picture.path = player.atEnd() ? player.recording().path : std::span<const Cell>();
    if (state.maze)
        picture.maze = &*state.maze;
    else if (picture.view == LevelView::Game)
        picture.view = LevelView::Graph;
}

void paintRun(QPainter& painter, const Player& player, const RunSets& sets, const Theme& theme,
              const QRectF& exposed, QPointF currentAt, Directions openChoices)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Rect visible = cellsUnder(exposed).intersected(player.state().marks.lattice().bounds());
    const WorkingSet kind = player.algorithm().workingSet;
    const bool showsSolution = player.atEnd() && !player.recording().path.empty();

    if (kind == WorkingSet::Chambers)
        paintChambers(painter, player, theme);
    else if ((kind == WorkingSet::Stack || kind == WorkingSet::Walk) && !showsSolution)
        paintTrail(painter, player, theme, visible);
    else if (kind != WorkingSet::Sets && kind != WorkingSet::RowSets && !showsSolution)
        paintListedDots(painter, player, theme, visible);

    const StepDetails step =
        openChoices.empty() ? player.lastStep() : StepDetails{nullptr, player.current(), openChoices};
    for (const Direction side : pixelsPerCell(painter) >= readableScale ? step.candidates : Directions())
        paintCandidate(painter, step.from, side, step.from.toward(side) == player.current(), theme);

    const double radius = atLeast(painter, 0.3, 5);
    painter.setPen(QPen(theme.wall, radius / 6));
    painter.setBrush(theme.current);
    painter.drawEllipse(currentAt, radius, radius);
    paintSetNumbers(painter, player, sets, theme, visible);
}

} // namespace mazewright
