#include "ui/paint/run_painter.h"

#include "core/model/bridges.h"
#include "core/solve/solver.h"
#include "ui/paint/idea_painter.h"
#include "ui/paint/marker_painter.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

constexpr double readableScale = 6;

/// Both ends of a bridge go on the stack at once, so its order does not show which way was taken. The
/// passages do.
std::vector<Cell> wayThroughBridges(const Maze& carved, const Player& player)
{
    // It is searched for in every frame.
    constexpr std::int64_t mostRooms = 40'000;
    if (player.depth() == 0 || carved.tiling().roomCount() > mostRooms)
        return {};
    return solve(Network(carved), {player.entry(0), {player.current()}}, *solvers().front()).path;
}

void paintTrail(QPainter& painter, const BoardView& view, const Player& player, const QRectF& exposed)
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
    const std::optional<Maze>& maze = player.state().carved;
    const bool followsPassages = maze && player.algorithm().workingSet == WorkingSet::Stack;
    if (followsPassages && hasBridges(*maze))
        trail = wayThroughBridges(*maze, player);
    std::vector<Cell> route;
    for (const Cell room : trail) {
        const auto wall = route.empty() ? std::nullopt : player.tiling().wallBetween(route.back(), room);
        if (wall && followsPassages && !maze->isOpen(*wall))
            route.push_back({-2, -2});
        route.push_back(room);
    }
    paintRoute(painter, route, player.tiling(), exposed, view.theme.trail, 0.16,
               view.board().markers().bridges);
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

bool showsNumbers(const Player& player)
{
    const WorkingSet kind = player.algorithm().workingSet;
    return kind == WorkingSet::Sets || kind == WorkingSet::RowSets || !player.recording().scores.empty();
}

/// How far past the wall the tail of an arrow lies. Numbers and the disc keep the middles of rooms.
double arrowOffset(bool chosen, bool leavesCurrent, bool hasNumbers)
{
    if (hasNumbers)
        return -0.1;
    return !chosen ? 0.28 : leavesCurrent ? -0.04 : -0.2;
}

/// An arrow out of a room, filled if it is the way that was chosen.
void paintCandidate(QPainter& painter, const Curve& wall, double offset, bool chosen, const Theme& theme)
{
    const QPointF sideways = toQt((wall.to - wall.from) * (1 / distanceBetween(wall.from, wall.to)));
    const QPointF forward(sideways.y(), -sideways.x());
    const QPointF base = toQt(wall.middle()) + forward * offset;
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

void showRun(BoardView& view, const Player& player, const RunNotes& notes)
{
    const Theme& theme = view.theme;
    const RunState& state = player.state();
    const WorkingSet kind = player.algorithm().workingSet;
    const bool tintsList = kind != WorkingSet::Sets && kind != WorkingSet::Chambers;

    view.tint = {notes.sets().isEmpty() ? &state.marks : &notes.sets().shades()};
    auto& palette = view.tint.palette;
    palette[0] = theme.unvisited.rgb();
    palette[RunMark::visited] = theme.floor.rgb();
    palette[RunMark::listed] = (tintsList ? theme.listed : theme.unvisited).rgb();
    palette[RunMark::listed | RunMark::visited] = (tintsList ? theme.listed : theme.floor).rgb();
    if (!notes.sets().isEmpty()) {
        for (unsigned shade = RunSets::firstShade; shade < palette.size(); ++shade)
            palette[shade] = colourOfSet(shade - RunSets::firstShade, theme).rgb();
    }

    view.path = player.atEnd() ? player.recording().path : std::span<const Cell>();
    // To a solver they mean nothing, and would cover its colours.
    view.showsLocks = state.carved.has_value();
    if (state.carved)
        view.design = *state.carved;
    else if (view.levelView == LevelView::Game)
        view.levelView = LevelView::Graph;
}

void paintCandidates(QPainter& painter, const Player& player, const Theme& theme,
                     std::optional<Sides> instead)
{
    if (pixelsPerCell(painter) < readableScale)
        return;
    const Cell from = instead ? player.current() : player.lastStep().from;
    for (const Side side : instead.value_or(player.candidates())) {
        const bool chosen = !instead && side == player.chosenSide();
        paintCandidate(painter, player.tiling().curveAt(from, side),
                       arrowOffset(chosen, from == player.current(), showsNumbers(player)), chosen, theme);
    }
}

void paintRun(QPainter& painter, const BoardView& view, const Player& player, const RunNotes& notes,
              const QRectF& exposed, const RunStyle& style)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = view.theme;
    const Tiling& tiling = player.tiling();
    const WorkingSet kind = player.algorithm().workingSet;

    if (view.path.empty() && (kind == WorkingSet::Stack || kind == WorkingSet::Walk))
        paintTrail(painter, view, player, exposed);
    else if (view.path.empty() && !showsNumbers(player) && kind != WorkingSet::Chambers)
        paintListedDots(painter, player, theme, exposed);
    paintIdeaOnFloor(painter, player, theme, exposed);

    paintCandidates(painter, player, theme, style.arrows);

    const QPointF currentAt = style.currentAt.value_or(centreOf(player.current(), tiling));
    // Markers mean nothing to a generator. For a solver the disc grows round one, so that both show.
    const std::vector<Cell> marked =
        player.state().carved ? std::vector<Cell>() : markedCells(view.board().markers());
    const bool isOnMarker = std::ranges::count(marked, player.current()) > 0;
    const double radius = atLeast(painter,
                                  isOnMarker                                ? 0.46
                                  : player.algorithm().idea == Idea::Scores ? 0.4
                                                                            : 0.3,
                                  5);
    painter.setPen(QPen(theme.wall, atLeast(painter, 0.05, 0.8)));
    painter.setBrush(theme.current);
    painter.drawEllipse(currentAt, radius, radius);
    if (!player.state().carved)
        paintMarkers(painter, view, exposed);
    if (notes.stance())
        paintStance(painter, *notes.stance(), currentAt, theme);
    paintRoomNumbers(painter, player, notes, theme, exposed, marked);
}

void paintProof(QPainter& painter, const Verdict& verdict, const Tiling& tiling, const Theme& theme,
                const QRectF& exposed)
{
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    // The second is thinner, so that both show where they run together.
    for (std::size_t way = 0; way < verdict.ways.size(); ++way)
        paintRoute(painter, verdict.ways[way], tiling, exposed, way == 0 ? theme.problem : theme.trail,
                   way == 0 ? 0.26 : 0.12);
    if (verdict.other)
        paintLitRoom(painter, *verdict.other, tiling, theme.trail);
    if (verdict.room)
        paintLitRoom(painter, *verdict.room, tiling, theme.problem);
}

} // namespace mazewright
