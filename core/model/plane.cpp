#include "core/model/plane.h"

#include <algorithm>

namespace mazewright {
namespace {

double angleBetween(Point a, Point b)
{
    return std::atan2(cross(a, b), dot(a, b));
}

} // namespace

Box Box::united(Box other) const
{
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

Point Box::clamped(Point point) const
{
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

double Curve::sweep() const
{
    return pivot ? angleBetween(from - *pivot, to - *pivot) : 0;
}

Point Curve::pointAt(double share) const
{
    if (!pivot)
        return from + (to - from) * share;
    const double angle = share * sweep();
    const Point arm = from - *pivot;
    return *pivot + arm * std::cos(angle) + Point{-arm.y, arm.x} * std::sin(angle);
}

double Curve::shareNearest(Point point) const
{
    const double share = pivot ? angleBetween(from - *pivot, point - *pivot) / sweep()
                               : dot(point - from, to - from) / dot(to - from, to - from);
    return std::clamp(share, 0.0, 1.0);
}

} // namespace mazewright
