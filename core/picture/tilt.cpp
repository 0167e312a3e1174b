#include "core/picture/tilt.h"

#include <numeric>

// Finds by how much a scan is turned. Seen along the walls, the edges of the ink heap up at a few places;
// seen along any other slope they spread out. So every slope is tried, and the one with the sharpest heaps
// wins.

namespace mazewright {
namespace {

/// About ten degrees: more than a scan is off by.
constexpr double steepestSlope = 0.18;

/// A few thousand places where a run begins: x along the run, and y its line.
std::vector<Point> someEdges(const Ink& ink, Along along, Progress progress)
{
    const std::vector<InkRun> runs = runsIn(ink, ink.bounds(), along, progress);
    constexpr std::size_t enough = 8000;
    const std::size_t step = runs.size() / enough + 1;
    std::vector<Point> edges;
    for (std::size_t index = 0; index < runs.size(); index += step) {
        // The picture's own edge is upright whatever it shows.
        if (runs[index].begin > 0)
            edges.push_back({1.0 * runs[index].begin, 1.0 * runs[index].line});
    }
    return edges;
}

/// How much the edges heap up when they are seen along that slope.
double sharpnessOf(const std::vector<Point>& edges, double slope, int side)
{
    std::vector<double> heaps(2 * static_cast<std::size_t>(side) + 4);
    for (const Point edge : edges) {
        // Spread as a bell, or whole pixels would favour the slope 0.
        const double place = edge.x + edge.y * slope + side / 2.0;
        const auto heap = static_cast<std::size_t>(place);
        const double part = place - static_cast<double>(heap);
        heaps[heap] += (1 - part) * (1 - part) / 2;
        heaps[heap + 1] += 0.5 + part * (1 - part);
        heaps[heap + 2] += part * part / 2;
    }
    return std::inner_product(heaps.begin(), heaps.end(), heaps.begin(), 0.0);
}

/// Catmull-Rom, which pales a thin line less than a plain mean does.
std::array<double, 4> cubicWeights(double t)
{
    return {((2 - t) * t - 1) * t / 2, ((3 * t - 5) * t * t + 2) / 2, ((4 - 3 * t) * t + 1) * t / 2,
            (t - 1) * t * t / 2};
}

std::uint8_t greyBetweenPixels(const Ink& ink, Point point)
{
    const Point place = point - Point{0.5, 0.5};
    const Cell corner{static_cast<int>(std::floor(place.y)), static_cast<int>(std::floor(place.x))};
    const std::array<double, 4> across = cubicWeights(place.x - corner.col);
    double sum = 0;
    Cell pixel = corner - Cell{1, 1};
    for (const double down : cubicWeights(place.y - corner.row)) {
        pixel.col = corner.col - 1;
        for (const double weight : across) {
            sum += down * weight * (ink.bounds().contains(pixel) ? ink.greys()[pixel] : ink.background());
            ++pixel.col;
        }
        ++pixel.row;
    }
    return static_cast<std::uint8_t>(std::clamp(sum + 0.5, 0.0, 255.0));
}

} // namespace

double tiltOf(const Ink& ink, Progress progress)
{
    const Size size = ink.bounds().size();
    const int side = std::max(size.rows, size.cols);
    // A thin strip would grow many times over in turning, and hides no tilted maze.
    constexpr int mostOblong = 10;
    if (side > mostOblong * std::min(size.rows, size.cols))
        return 0;
    const std::vector<Point> upright = someEdges(ink, Along::Rows, progress);
    const std::vector<Point> level = someEdges(ink, Along::Columns, progress);

    double best = 0;
    double sharpest = 0;
    double sum = 0;
    const auto trySlope = [&](double slope) {
        progress.checkCancelled();
        const double sharpness = sharpnessOf(upright, slope, side) + sharpnessOf(level, -slope, side);
        sum += sharpness;
        if (sharpness > sharpest) {
            sharpest = sharpness;
            best = slope;
        }
    };
    // By two pixels over the whole side, and then by eighths of one.
    const auto steps = static_cast<int>(steepestSlope * side / 2);
    for (int step = -steps; step <= steps; ++step)
        trySlope(2.0 * step / side);
    // A photo has no straight lines, and is about as sharp along any slope. Even tiny rooms are twice as
    // sharp.
    if (sharpest < 1.3 * sum / (2 * steps + 1))
        return 0;
    const double rough = best;
    for (int eighths = -12; eighths <= 12; ++eighths)
        trySlope(rough + eighths / (8.0 * std::max(side, 16)));
    return std::abs(best) * side < 0.5 ? 0 : std::atan(best);
}

Straightening::Straightening(Size picture, double tilt)
    : centre_{picture.cols / 2.0, picture.rows / 2.0},
      sine_(std::sin(tilt)),
      cosine_(std::cos(tilt)),
      margin_{static_cast<int>(std::ceil(centre_.x * std::abs(sine_))),
              static_cast<int>(std::ceil(centre_.y * std::abs(sine_)))}
{
}

Point Straightening::sourceOf(Cell pixel) const
{
    const Point offset = Point{pixel.col + 0.5, pixel.row + 0.5} - margin() - centre_;
    return centre_ + Point{offset.x * cosine_ - offset.y * sine_, offset.x * sine_ + offset.y * cosine_};
}

Ink Straightening::applyTo(const Ink& tilted, Progress progress) const
{
    const Size size = tilted.bounds().size();
    Raster<std::uint8_t> greys({size.rows + 2 * margin_.row, size.cols + 2 * margin_.col});
    for (int row = 0; row < greys.size().rows; ++row) {
        progress.checkCancelled();
        for (int col = 0; col < greys.size().cols; ++col)
            greys[{row, col}] = greyBetweenPixels(tilted, sourceOf({row, col}));
    }
    return Ink(std::move(greys));
}

} // namespace mazewright
