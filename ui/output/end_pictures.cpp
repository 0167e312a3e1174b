#include "ui/output/end_pictures.h"

#include "ui/paint/entrance_painter.h"
#include "ui/paint/shapes.h"

namespace mazewright {
namespace {

bool coversRoom(const QRectF& area, const Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    return std::ranges::any_of(tiling.roomsIn(boxOf(area)), [&](Cell room) {
        return maze.isRoom(room) &&
               outlineOf(room, tiling).boundingRect().adjusted(-0.1, -0.1, 0.1, 0.1).intersects(area);
    });
}

QRectF areaBeyond(const Entrance& entrance, double side, const Maze& maze, const QList<PlacedPicture>& others)
{
    const QLineF leaving =
        entrance.isStart ? QLineF(entrance.arrow.p2(), entrance.arrow.p1()) : entrance.arrow;
    const QPointF outwards = (leaving.p2() - leaving.p1()) / leaving.length();
    const auto isTaken = [&](const QRectF& area) {
        return coversRoom(area, maze) || std::ranges::any_of(others, [&area](const PlacedPicture& other) {
                   return other.area.intersects(area);
               });
    };
    QRectF area = squareAt(leaving.p2() + outwards * side * 0.52, side / 2);
    while (isTaken(area))
        area.translate(outwards * side / 8);
    // Above or below a corner room, it need not make the page's maze narrower.
    const QRectF extent = toQt(maze.tiling().extent().grown(0.5));
    QRectF within = area;
    within.moveLeft(std::max(extent.left(), std::min(area.left(), extent.right() - side)));
    return std::abs(outwards.y()) > 0.7 && !isTaken(within) ? within : area;
}

} // namespace

std::optional<double> arrowLengthFor(const Design& design, const EndPictures& pictures)
{
    const Point span = tilingOf(design).extent().high;
    return pictures.start && pictures.goal ? std::optional(std::max(span.x, span.y) / 18) : std::nullopt;
}

QList<PlacedPicture> placePictures(const Design& design, const EndPictures& pictures)
{
    const Maze* maze = mazeIn(design);
    if (maze == nullptr || !pictures.hasAny())
        return {};
    // About 30 mm on a page of Letter, and large enough to colour in.
    const Point span = maze->tiling().extent().high;
    const double side = 0.2 * std::max(span.x, span.y);
    const Markers markers = markersInEffect(design);

    QList<PlacedPicture> placed;
    const auto place = [&](const Illustration* picture, Cell room, const Route& end) {
        if (picture == nullptr)
            return;
        if (const QList<Entrance> entrances = entrancesOf(*maze, end, arrowLengthFor(design, pictures));
            !entrances.isEmpty())
            placed.append({picture, areaBeyond(entrances.front(), side, *maze, placed)});
        else
            placed.append({picture, squareAt(centreOf(room, maze->tiling()), 0.39), room});
    };
    if (markers.start)
        place(pictures.start.get(), *markers.start, {markers.start});
    // Of a great many goals each would get a picture farther out than the last.
    constexpr std::size_t mostGoals = 4;
    for (const Cell goal : std::span(markers.goals).first(std::min(mostGoals, markers.goals.size())))
        place(pictures.goal.get(), goal, {{}, {goal}});
    return placed;
}

} // namespace mazewright
