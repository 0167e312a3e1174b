#include "core/model/plane.h"

#include <algorithm>
#include <limits>

namespace mazewright {
namespace {

double angleBetween(Point a, Point b)
{
    return std::atan2(cross(a, b), dot(a, b));
}

Curve pieceOf(const Curve& curve, std::size_t piece)
{
    return {piece == 0 ? curve.from : curve.endOfPiece(piece - 1), curve.endOfPiece(piece)};
}

struct NearestPlace {
    double distance = std::numeric_limits<double>::max();
    double along = 0;
};

NearestPlace nearestOnPieces(const Curve& curve, Point point)
{
    NearestPlace nearest;
    double passed = 0;
    for (std::size_t number = 0; number <= curve.bends.size(); ++number) {
        const Curve piece = pieceOf(curve, number);
        const double share = piece.shareNearest(point);
        if (const double distance = distanceBetween(point, piece.pointAt(share)); distance < nearest.distance)
            nearest = {distance, passed + share * piece.length()};
        passed += piece.length();
    }
    return nearest;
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

double Curve::length() const
{
    if (pivot)
        return std::abs(sweep()) * distanceBetween(from, *pivot);
    double sum = distanceBetween(from, endOfPiece(0));
    for (std::size_t piece = 0; piece < bends.size(); ++piece)
        sum += distanceBetween(endOfPiece(piece), endOfPiece(piece + 1));
    return sum;
}

Point Curve::pointAt(double share) const
{
    if (!bends.empty()) {
        double left = share * length();
        for (std::size_t number = 0; number <= bends.size(); ++number) {
            const Curve piece = pieceOf(*this, number);
            if (left < piece.length())
                return piece.pointAt(left / piece.length());
            left -= piece.length();
        }
        return to;
    }
    if (!pivot)
        return from + (to - from) * share;
    const double angle = share * sweep();
    const Point arm = from - *pivot;
    return *pivot + arm * std::cos(angle) + Point{-arm.y, arm.x} * std::sin(angle);
}

double Curve::shareNearest(Point point) const
{
    if (!bends.empty())
        return nearestOnPieces(*this, point).along / std::max(length(), hair);
    if (from == to)
        return 0;
    const double share = pivot ? angleBetween(from - *pivot, point - *pivot) / sweep()
                               : dot(point - from, to - from) / dot(to - from, to - from);
    return std::clamp(share, 0.0, 1.0);
}

double Curve::distanceTo(Point point) const
{
    return bends.empty() ? distanceBetween(point, pointAt(shareNearest(point)))
                         : nearestOnPieces(*this, point).distance;
}

} // namespace mazewright
