// Marching squares. A walker follows the cracks between dark and light pixels, with the dark on its right.
// Each crack gives one point, where the grey would be half way if it changed evenly between the two pixels:
// between a 0 and a 255 that is on the crack, and between a 0 and a 170 it is a quarter of a pixel beyond.
// So a picture with soft edges gives an outline that is far finer than its pixels.

#include "core/picture/ring_tracing.h"

#include "core/tiling/smooth_tiling.h"

#include <algorithm>

namespace mazewright {
namespace ring_tracing {
namespace {

/// The side of a dark pixel that faces a light one.
struct Crack {
    Cell pixel;
    unsigned side = 0; ///< Clockwise from north.

    [[nodiscard]] Cell outside() const { return pixel.toward(allDirections[side]); }
    friend bool operator==(const Crack&, const Crack&) = default;
};

bool isDarkAt(const Raster<std::uint8_t>& greys, Cell pixel)
{
    return greys.size().contains(pixel) && isShapeGrey(greys[pixel]);
}

Crack crackAfter(const Raster<std::uint8_t>& greys, Crack crack)
{
    const unsigned forwards = (crack.side + 1) % 4;
    const Crack ahead{crack.pixel.toward(allDirections[forwards]), crack.side};
    if (!isDarkAt(greys, ahead.pixel))
        return {crack.pixel, forwards};
    return isDarkAt(greys, ahead.outside()) ? Crack{ahead.outside(), (crack.side + 3) % 4} : ahead;
}

/// In pixels.
Point pointOn(const Raster<std::uint8_t>& greys, Crack crack)
{
    const double dark = greys[crack.pixel];
    const double light = greys.size().contains(crack.outside()) ? greys[crack.outside()] : 255;
    const double share = (127.5 - dark) / (light - dark);
    const Cell step = crack.outside() - crack.pixel;
    return {crack.pixel.col + 0.5 + share * step.col, crack.pixel.row + 0.5 + share * step.row};
}

/// Evens out the steps of a picture with hard edges. It rounds a corner by about a pixel.
Ring evenedOut(Ring ring)
{
    constexpr int passes = 3;
    for (int pass = 0; pass < passes; ++pass) {
        const Ring old = ring;
        for (std::size_t at = 0; at < old.size(); ++at)
            ring[at] =
                (old[(at + old.size() - 1) % old.size()] + old[(at + 1) % old.size()]) * 0.25 + old[at] * 0.5;
    }
    return ring;
}

/// Douglas and Peucker's way: keep the point furthest from a chord, until none is far.
Ring thinnedOut(const Ring& ring)
{
    // In rooms: a tenth of the usual wall's thickness.
    constexpr double tolerance = 0.012;
    // Cutting long stretches in the middle keeps a spiral from taking quadratic time.
    constexpr std::size_t longestStretch = 1024;
    Ring kept;
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{0, ring.size()}};
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        const Curve chord{ring[first], ring[last % ring.size()]};
        const bool isLong = last - first > longestStretch;
        std::size_t cut = isLong ? (first + last) / 2 : first;
        double most = tolerance;
        for (std::size_t at = first + 1; at < last && !isLong; ++at) {
            if (const double distance = chord.distanceTo(ring[at]); distance > most) {
                most = distance;
                cut = at;
            }
        }
        if (cut == first)
            kept.push_back(ring[first]);
        else
            stretches.insert(stretches.end(), {{cut, last}, {first, cut}});
    }
    return kept;
}

Ring inWholeSteps(Ring ring)
{
    const auto rounded = [](double value) {
        return std::round(std::max(0.0, value) * SmoothLimits::stepsPerRoom) / SmoothLimits::stepsPerRoom;
    };
    for (Point& point : ring)
        point = {rounded(point.x), rounded(point.y)};
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    return ring;
}

} // namespace
} // namespace ring_tracing

std::vector<Ring> traceRings(const Raster<std::uint8_t>& greys, Point pixel)
{
    using namespace ring_tracing;
    std::vector<Ring> rings;
    // Every ring has a crack on the north of some pixel.
    Raster<std::uint8_t> isNorthWalked(greys.size());
    for (const Cell start : greys.bounds()) {
        const Crack first{start};
        if (!isShapeGrey(greys[start]) || isDarkAt(greys, first.outside()) || isNorthWalked[start] != 0)
            continue;
        Ring ring;
        for (Crack crack = first; ring.empty() || crack != first; crack = crackAfter(greys, crack)) {
            if (crack.side == 0)
                isNorthWalked[crack.pixel] = 1;
            const Point point = pointOn(greys, crack);
            ring.push_back({point.x * pixel.x, point.y * pixel.y});
        }
        if (ring = inWholeSteps(thinnedOut(evenedOut(std::move(ring)))); ring.size() >= 3)
            rings.push_back(std::move(ring));
    }
    return rings;
}

} // namespace mazewright
