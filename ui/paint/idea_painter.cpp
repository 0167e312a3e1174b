#include "ui/paint/idea_painter.h"

#include "ui/paint/shapes.h"

#include <set>

namespace mazewright {
namespace {

// In points to a room. Under these a number could not be read.
constexpr double scaleForNumbers = 16;
constexpr double scaleForSums = 36;

bool hasMark(const Player& player, Cell room, unsigned mark)
{
    return (static_cast<unsigned>(player.state().marks[room]) & mark) != 0;
}

/// Clear of the walls, so that it is not taken for one.
void paintInsetFrame(QPainter& painter, Rect rooms, double inset, const QColor& colour)
{
    painter.setPen(QPen(colour, atLeast(painter, 0.05, 1.5), Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(areaOf(rooms).adjusted(inset, inset, -inset, -inset));
}

void paintChambers(QPainter& painter, const Player& player, const Theme& theme)
{
    if (player.depth() > 0) {
        const Rect next = player.chamber(player.depth() - 1);
        painter.fillRect(areaOf(next).adjusted(0.24, 0.24, -0.24, -0.24), theme.listed);
        paintInsetFrame(painter, next, 0.24, theme.trail);
    }
    if (const std::vector<Cell>& corners = player.lastStep().popped; !corners.empty() && !player.atEnd())
        paintInsetFrame(painter, Rect::spanning(corners.back(), corners.front()), 0.13, theme.current);
}

/// A line along each row that the hunt has searched, up to what it found.
void paintScan(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed)
{
    const Tiling& tiling = player.tiling();
    const Cell prey = player.current();
    const Rect visible = tiling.blockRound(boxOf(exposed).grown(1));
    for (int row = visible.top; row < std::min(visible.bottom, prey.row + 1); ++row) {
        std::vector<Cell> searched;
        for (int col = visible.left;
             col < std::min(visible.right, row == prey.row ? prey.col + 1 : tiling.lengthOfRow(row)); ++col)
            searched.push_back({row, col});
        paintRoute(painter, searched, tiling, exposed,
                   row == prey.row ? theme.portal : mixed(theme.floor, theme.portal, 0.5),
                   row == prey.row ? 0.18 : 0.08);
    }
}

void paintErasedLoop(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed)
{
    std::vector<Cell> loop{player.current()};
    loop.insert(loop.end(), player.lastStep().popped.begin(), player.lastStep().popped.end());
    loop.push_back(player.current());
    paintRoute(painter, loop, player.tiling(), exposed, theme.problem, 0.16);
}

} // namespace

QColor colourOfSet(unsigned number, const Theme& theme)
{
    // By the golden angle, so that sets with numbers close together differ most.
    constexpr unsigned turn = 137;
    return mixed(theme.floor,
                 QColor::fromHsv(static_cast<int>(number * turn % 360), 220, number % 2 == 0 ? 255 : 210),
                 0.45);
}

void paintFilledIn(QPainter& painter, QPointF centre, const Theme& theme)
{
    const QRectF box = squareAt(centre, 0.22);
    painter.setPen(roundPen(mixed(theme.floor, theme.wall, 0.55), 0.08));
    painter.drawLine(box.topLeft(), box.bottomRight());
    painter.drawLine(box.topRight(), box.bottomLeft());
}

void paintIdeaOnFloor(QPainter& painter, const Player& player, const Theme& theme, const QRectF& exposed)
{
    const Algorithm& algorithm = player.algorithm();
    const StepDetails& step = player.lastStep();
    const bool isItsMoment = step.kind != nullptr && step.kind->role == StepRole::Idea;
    const bool isClose = painter.worldTransform().m11() >= scaleForNumbers / 2;

    if (algorithm.workingSet == WorkingSet::Chambers) {
        paintChambers(painter, player, theme);
    } else if (algorithm.workingSet == WorkingSet::Run && !step.popped.empty()) {
        paintInsetFrame(painter, Rect::spanning(step.popped.back(), step.popped.front()), 0.13, theme.trail);
    } else if (algorithm.idea == Idea::ErasedLoop && isItsMoment) {
        paintErasedLoop(painter, player, theme, exposed);
    } else if (algorithm.idea == Idea::Scan && isItsMoment && isClose) {
        paintScan(painter, player, theme, exposed);
    } else if (algorithm.idea == Idea::Filling && isClose) {
        for (const Cell room : player.tiling().roomsIn(boxOf(exposed))) {
            if (hasMark(player, room, RunMark::visited))
                paintFilledIn(painter, centreOf(room, player.tiling()), theme);
        }
    }
}

std::optional<std::uint32_t> numberShownIn(Cell room, const Player& player, const RunNotes& notes)
{
    if (const std::optional<Score> score = notes.scoreAt(room))
        return score->cost + score->rest;
    const bool isRowOnly = player.algorithm().workingSet == WorkingSet::RowSets;
    if (notes.sets().isEmpty() || notes.sets().sizeAt(room) == 0 ||
        (isRowOnly && !hasMark(player, room, RunMark::listed)))
        return std::nullopt;
    return notes.sets().numberAt(room);
}

void paintRoomNumbers(QPainter& painter, const Player& player, const RunNotes& notes, const Theme& theme,
                      const QRectF& exposed, std::span<const Cell> covered)
{
    const double scale = painter.worldTransform().m11();
    if (scale < scaleForNumbers || (notes.sets().isEmpty() && player.recording().scores.empty()))
        return;
    const bool showsSums = player.algorithm().idea == Idea::Scores && scale >= scaleForSums;

    const std::vector<Cell>& path = player.recording().path;
    const std::set<Cell> onPath(player.atEnd() ? path.begin() : path.end(), path.end());

    for (const Cell room : player.tiling().roomsIn(boxOf(exposed))) {
        const QPointF centre = centreOf(room, player.tiling());
        const QColor ink = room == player.current() ? QColor(Qt::black) : theme.wall;
        const auto write = [&](std::uint32_t number, double height, double down) {
            paintLabel(painter, centre + QPointF(0, down), number < 100 ? height : height * 0.75,
                       QString::number(number), ink);
        };
        if (std::ranges::count(covered, room) > 0)
            continue;
        if (onPath.contains(room) && room != player.current() && notes.scoreAt(room)) {
            // The path's line would strike the number out.
            painter.setPen(roundPen(theme.solution, 0.06));
            painter.setBrush(theme.floor);
            const double rounding = showsSums ? 0.12 : 0.3;
            painter.drawRoundedRect(squareAt(centre, showsSums ? 0.39 : 0.33), rounding, rounding);
        }
        if (const std::optional<Score> score = notes.scoreAt(room); score && showsSums) {
            write(score->cost + score->rest, 0.36, -0.11);
            paintLabel(painter, centre + QPointF(0, 0.2), 0.22,
                       QStringLiteral("%1+%2").arg(score->cost).arg(score->rest), ink);
        } else if (const std::optional<std::uint32_t> number = numberShownIn(room, player, notes)) {
            write(*number, score ? 0.4 : 0.34, 0);
        }
    }
}

void paintStance(QPainter& painter, const Stance& stance, QPointF centre, const Theme& theme)
{
    const QPointF ahead = toQt(stance.heading);
    const QPointF left(ahead.y(), -ahead.x());
    painter.setPen(roundPen(theme.portal, 0.12));
    painter.drawLine(centre + left * 0.28, toQt(stance.hand));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.portal);
    painter.drawEllipse(toQt(stance.hand), 0.14, 0.14);
    painter.setBrush(Qt::black);
    painter.drawPolygon(QPolygonF{centre + ahead * 0.24, centre - ahead * 0.17 + left * 0.16,
                                  centre - ahead * 0.07, centre - ahead * 0.17 - left * 0.16});
}

} // namespace mazewright
