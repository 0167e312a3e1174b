#include "core/edit/arrows.h"

namespace mazewright {
namespace {

Point arrowOf(Direction way)
{
    const Cell step = Cell{}.toward(way);
    return {1.0 * step.col, 1.0 * step.row};
}

std::vector<Point> stopsOf(Cell room, Stops stops, const Tiling& tiling)
{
    std::vector<Point> points{tiling.centreOf(room)};
    if (stops != Stops::RoomsAndWalls)
        return points;
    for (const Side side : tiling.sidesOf(room)) {
        const Curve wall = tiling.curveAt(room, side);
        points.insert(points.end(), {wall.middle(), wall.from});
    }
    return points;
}

} // namespace

Point nearestStop(Point point, Stops stops, const Tiling& tiling)
{
    return std::ranges::min(stopsOf(tiling.nearestRoom(point), stops, tiling), {},
                            [point](Point stop) { return distanceBetween(stop, point); });
}

Point nextStop(Point stop, Direction way, Stops stops, const Tiling& tiling)
{
    // As far as the centre of the triangle beyond a triangle's tip.
    constexpr double longestStride = 2;
    // Short of 60 degrees off, so that a triangle's neighbours in its row are not above or below it.
    constexpr double leastStraightness = 0.55;
    const Point arrow = arrowOf(way);
    const int row = tiling.nearestRoom(stop).row;
    Point best = stop;
    double least = std::numeric_limits<double>::max();
    for (const Cell room : tiling.roomsIn(Box::round(stop, longestStride))) {
        for (const Point other : stopsOf(room, stops, tiling)) {
            const double distance = distanceBetween(other, stop);
            const double straightness = dot(other - stop, arrow) / std::max(distance, hair);
            if (distance < hair || straightness < leastStraightness)
                continue;
            // Of two that are as good, the one in the same row, so that left and right undo each other.
            const double cost = distance / std::sqrt(straightness) + (room.row == row ? 0 : hair);
            if (cost < least) {
                least = cost;
                best = other;
            }
        }
    }
    return best;
}

std::optional<Side> sideForArrow(Cell room, Sides sides, Direction way, Fork fork, const Tiling& tiling)
{
    const Point centre = tiling.centreOf(room);
    const auto straightness = [&](Side side) {
        const Point door = tiling.curveAt(room, side).middle();
        const Point step = (door - centre) * (1 / distanceBetween(door, centre));
        // Of two that are as straight, the upper one, or else the left.
        return dot(step, arrowOf(way)) - hair * (2 * step.y + step.x);
    };
    // Short of 70 degrees off. A side that lies further round belongs to the next arrow.
    constexpr double leastStraightness = 0.35;
    std::vector<Side> ahead;
    for (const Side side : sides.where([&](Side side) { return straightness(side) > leastStraightness; }))
        ahead.push_back(side);
    if (ahead.empty())
        return std::nullopt;
    std::ranges::sort(ahead, std::greater(), straightness);
    return ahead[fork == Fork::Other && ahead.size() > 1 ? 1 : 0];
}

} // namespace mazewright
