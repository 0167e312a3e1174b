#include "core/picture/silhouette.h"

#include "core/picture/ring_tracing.h"

#include <algorithm>
#include <utility>

namespace mazewright {
namespace {

/// In rooms. A round hole of this area is 0.6 across, so that its wall leaves some of it to see.
constexpr double leastBlot = 0.3;

double areaOfRing(const Ring& ring)
{
    double twice = 0;
    for (Point before = ring.back(); const Point point : ring)
        twice += cross(std::exchange(before, point), point);
    return std::abs(twice) / 2;
}

} // namespace

Silhouette::Silhouette(Raster<std::uint8_t> greys, Box extent)
    : greys_(std::move(greys)), pixel_{extent.high.x / greys_.size().cols, extent.high.y / greys_.size().rows}
{
    wipeSpecks();
}

Cell Silhouette::pixelAt(Point point) const
{
    return {static_cast<int>(std::floor(point.y / pixel_.y)),
            static_cast<int>(std::floor(point.x / pixel_.x))};
}

bool Silhouette::covers(Point point) const
{
    const Cell pixel = pixelAt(point);
    return greys_.size().contains(pixel) && isShapeGrey(greys_[pixel]);
}

bool Silhouette::covers(const Curve& line) const
{
    const int steps = 1 + static_cast<int>(line.length() / std::min(pixel_.x, pixel_.y));
    for (int step = 0; step <= steps; ++step) {
        if (!covers(line.pointAt(1.0 * step / steps)))
            return false;
    }
    return true;
}

double Silhouette::shareRound(Point centre) const
{
    const Rect samples = Rect::at({}).grown(2);
    const double gap = 1.0 / samples.size().cols;
    const auto covered = std::ranges::count_if(
        samples, [&](Cell sample) { return covers(centre + Point{sample.col * gap, sample.row * gap}); });
    return static_cast<double>(covered) / static_cast<double>(samples.size().area());
}

void Silhouette::addBar(const Curve& line, double radius)
{
    const Box box = Box::round(line.from, radius).united(Box::round(line.to, radius));
    for (const Cell pixel :
         Rect::spanning(pixelAt(box.low), pixelAt(box.high)).grown(1).intersected(greys_.bounds())) {
        const Point middle{(pixel.col + 0.5) * pixel_.x, (pixel.row + 0.5) * pixel_.y};
        // Its edge is soft, since the outline is found between pixels by their greys.
        const double light = std::clamp(0.5 + (line.distanceTo(middle) - radius) / pixel_.x, 0.0, 1.0);
        greys_[pixel] = std::min(greys_[pixel], static_cast<std::uint8_t>(255 * light));
    }
}

void Silhouette::wipeSpecks()
{
    const double leastPixels = leastBlot / (pixel_.x * pixel_.y);
    Raster<std::uint8_t> seen(greys_.size());
    std::vector<Cell> blot;
    for (const Cell first : greys_.bounds()) {
        if (std::exchange(seen[first], 1) != 0)
            continue;
        const bool isDark = isShapeGrey(greys_[first]);
        bool isOutside = false;
        blot.assign(1, first);
        for (std::size_t next = 0; next < blot.size(); ++next) {
            for (const Direction way : allDirections) {
                const Cell pixel = blot[next].toward(way);
                if (!greys_.size().contains(pixel))
                    isOutside = !isDark;
                else if (isShapeGrey(greys_[pixel]) == isDark && std::exchange(seen[pixel], 1) == 0)
                    blot.push_back(pixel);
            }
        }
        if (!isOutside && static_cast<double>(blot.size()) < leastPixels) {
            for (const Cell pixel : blot)
                greys_[pixel] = isDark ? 255 : 0;
        }
    }
}

std::vector<Ring> Silhouette::rings() const
{
    std::vector<Ring> rings = traceRings(greys_, pixel_);
    // Bars may have closed off new pinholes.
    std::erase_if(rings, [](const Ring& ring) { return areaOfRing(ring) < leastBlot / 2; });
    return rings;
}

} // namespace mazewright
