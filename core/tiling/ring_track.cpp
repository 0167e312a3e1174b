#include "core/tiling/ring_track.h"

#include <algorithm>

namespace mazewright {

RingTrack::RingTrack(std::span<const Ring> rings, Box extent) : rings_(rings), pieces_(extent)
{
    marks_.reserve(rings.size());
    for (std::uint32_t ring = 0; ring < rings.size(); ++ring) {
        std::vector<double>& marks = marks_.emplace_back(1, 0.0);
        marks.reserve(rings[ring].size() + 1);
        for (std::uint32_t first = 0; first < rings[ring].size(); ++first) {
            const Curve line = lineOf(ring, first);
            marks.push_back(marks.back() + line.length());
            // In steps, since the box round a long slanting line is mostly far from it.
            const int steps = 1 + static_cast<int>(line.length());
            for (int step = 0; step < steps; ++step) {
                const Point middle = line.pointAt((step + 0.5) / steps);
                pieces_.add(Box::round(middle, reach + line.length() / steps / 2), {ring, first});
            }
        }
    }
}

Curve RingTrack::lineOf(std::size_t ring, std::size_t first) const
{
    return {rings_[ring][first], rings_[ring][(first + 1) % rings_[ring].size()]};
}

std::size_t RingTrack::pieceAt(Place place) const
{
    const std::vector<double>& marks = marks_[place.ring];
    const auto after = std::upper_bound(marks.begin() + 1, marks.end() - 1, place.along);
    return static_cast<std::size_t>(after - marks.begin() - 1);
}

std::optional<RingTrack::Place> RingTrack::nearest(Point point, Point travel) const
{
    std::optional<Place> best;
    double least = reach;
    for (const Piece piece : pieces_.at(point)) {
        const Curve line = lineOf(piece.ring, piece.first);
        if (dot(line.to - line.from, travel) < 0)
            continue;
        if (const double distance = line.distanceTo(point); distance < least) {
            least = distance;
            best = moved({piece.ring, marks_[piece.ring][piece.first]},
                         line.shareNearest(point) * line.length());
        }
    }
    return best;
}

RingTrack::Place RingTrack::notchNear(Place place, double behind, double ahead) const
{
    // Tracing rounds a corner by about an eighth of a room, so the turn is measured over more than that.
    constexpr double arm = 0.25;
    constexpr double step = 0.04;
    // How far a tip stands off the line between its arms, where the outline turns by 40 degrees.
    double deepest = 0.34 * arm;
    Place best = place;
    for (int steps = -static_cast<int>(behind / step); steps * step <= ahead; ++steps) {
        const Place tip = moved(place, steps * step);
        const Point back = pointAt(moved(tip, -arm)) - pointAt(tip);
        const Point forth = pointAt(moved(tip, arm)) - pointAt(tip);
        if (const double depth = distanceBetween({}, back + forth) / 2;
            cross(back, forth) > 0 && depth > deepest) {
            deepest = depth;
            best = tip;
        }
    }
    return best;
}

Point RingTrack::pointAt(Place place) const
{
    const std::size_t first = pieceAt(place);
    const Curve line = lineOf(place.ring, first);
    return line.pointAt((place.along - marks_[place.ring][first]) / std::max(line.length(), hair));
}

RingTrack::Place RingTrack::moved(Place place, double distance) const
{
    const double length = lengthOf(place.ring);
    const double along = std::fmod(place.along + distance, length);
    return {place.ring, along < 0 ? along + length : along};
}

std::vector<Point> RingTrack::bendsBetween(Place from, Place to) const
{
    const Ring& ring = rings_[from.ring];
    const double way = wayBetween(from, to);
    std::vector<Point> bends;
    for (std::size_t step = 1, first = pieceAt(from); step <= ring.size(); ++step) {
        const std::size_t point = (first + step) % ring.size();
        const double passed = wayBetween(from, {from.ring, marks_[from.ring][point]});
        if (passed > way - hair)
            break;
        if (passed > hair)
            bends.push_back(ring[point]);
    }
    return bends;
}

} // namespace mazewright
