#include "core/edit/stroke.h"

namespace mazewright {
namespace {

/// How near a wall a stroke touches it, and the share at each end where it does not.
constexpr double reach = 0.3;
/// How far outside the board a click still means its border.
constexpr double outerMargin = 0.5;

std::optional<Edge> touchedWall(Point point, const Tiling& tiling)
{
    const std::optional<Edge> wall = nearestWall(point, tiling);
    if (!wall)
        return std::nullopt;
    const Curve curve = tiling.curveOf(*wall);
    const double share = curve.shareNearest(point);
    return curve.distanceTo(point) < reach && share >= reach && share <= 1 - reach ? wall : std::nullopt;
}

} // namespace

std::optional<Edge> nearestWall(Point point, const Tiling& tiling)
{
    const Cell under = tiling.roomAt(point);
    const bool isInside = tiling.contains(under);
    std::optional<Edge> nearest;
    double least = isInside ? std::numeric_limits<double>::max() : outerMargin;
    const auto nearby = isInside ? std::vector{under} : tiling.roomsIn(Box::round(point, outerMargin));
    for (const Cell room : nearby) {
        for (const Side side : tiling.sidesOf(room)) {
            if (const double distance = tiling.curveAt(room, side).distanceTo(point);
                distance < least - hair) {
                least = distance;
                nearest = tiling.wallAt(room, side);
            }
        }
    }
    return nearest;
}

std::vector<Edge> wallsAlong(Point from, Point to, const Tiling& tiling)
{
    constexpr double samplesPerUnit = 16;
    const int samples = 1 + static_cast<int>(distanceBetween(from, to) * samplesPerUnit);
    std::vector<Edge> walls;
    for (int sample = 0; sample <= samples; ++sample) {
        const auto wall = touchedWall(Curve{from, to}.pointAt(1.0 * sample / samples), tiling);
        if (wall && (walls.empty() || walls.back() != *wall))
            walls.push_back(*wall);
    }
    return walls;
}

Point straightened(Point from, Point to, const Tiling& tiling)
{
    const Point line = std::ranges::max(tiling.linesThrough(from), {},
                                        [&](Point step) { return std::abs(dot(step, to - from)); });
    return from + line * dot(line, to - from);
}

} // namespace mazewright
