#include "core/picture/ruling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace mazewright {
namespace {

/// Scaling and JPEG move an edge by up to a pixel, but not where a room is only a pixel or two.
double toleranceFor(const Ruling& ruling)
{
    return ruling.pitch < 4 ? 0.3 : std::max(std::min(1.1, ruling.pitch / 6), ruling.pitch / 25);
}

double shareOn(const Ruling& ruling, const std::vector<double>& totals, int begin, double width = 0)
{
    const auto upTo = [&](double place) {
        return totals[static_cast<std::size_t>(
            std::clamp(2 * (place - begin) + 1, 0.0, static_cast<double>(totals.size() - 1)))];
    };
    const double reach = width / 2 + toleranceFor(ruling);
    double on = 0;
    for (int line = 0; line <= ruling.gaps; ++line)
        on += upTo(ruling.at(line) + reach) - upTo(ruling.at(line) - reach);
    return totals.back() > 0 ? on / totals.back() : 0;
}

} // namespace

Profile::Profile(const Ink& ink, Rect box, Along along, Progress progress)
    : begin_(along == Along::Rows ? box.left : box.top),
      end_(along == Along::Rows ? box.right : box.bottom),
      middles_(2 * static_cast<std::size_t>(length()) + 2),
      edges_(middles_.size())
{
    const std::vector<InkRun> runs = runsIn(ink, box, along, progress);
    std::vector<int> all;
    std::vector<int> outer;
    std::vector<int> gaps;
    const InkRun* previous = nullptr;
    for (const InkRun& run : runs) {
        if (previous != nullptr && previous->line == run.line)
            gaps.push_back(run.begin - previous->end);
        previous = &run;
        all.push_back(run.end - run.begin);
        if (run.begin <= begin_ + 1 || run.end >= end_ - 1)
            outer.push_back(all.back());
    }
    thickness_ = shortLength(std::move(all));
    gap_ = shortLength(std::move(gaps));
    outerThickness_ = shortLength(std::move(outer));

    const auto slot = [this](int halfPixels) {
        return static_cast<std::size_t>(halfPixels - 2 * begin_) + 1;
    };
    for (const InkRun& run : runs) {
        ++edges_[slot(2 * run.begin)];
        ++edges_[slot(2 * run.end)];
        if (run.end - run.begin <= thickness_ * 3 / 2 + 1)
            ++middles_[slot(run.begin + run.end)];
    }
    std::partial_sum(middles_.begin(), middles_.end(), middles_.begin());
    std::partial_sum(edges_.begin(), edges_.end(), edges_.begin());
}

Ruling Profile::wallRuling(int rooms) const
{
    return {begin_ + outerThickness_ / 2.0, 1.0 * (length() - outerThickness_) / rooms, rooms};
}

double Profile::wallFit(const Ruling& ruling) const
{
    return shareOn(ruling, middles_, begin_);
}

double Profile::tileFit(const Ruling& ruling, int seam) const
{
    return shareOn(ruling, edges_, begin_, seam);
}

} // namespace mazewright
