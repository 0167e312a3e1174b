#include "core/picture/ink.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mazewright {

// The two tones are the commonest, and the one that is commonest for how far it lies from that, so that a
// pale watermark is not taken for the ink.
Ink::Ink(Raster<std::uint8_t> greys) : greys_(std::move(greys))
{
    std::array<double, 256> counts{};
    for (const std::uint8_t grey : greys_.values())
        ++counts[grey];
    background_ = static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());

    struct Tone {
        double weight = 0;
        double sum = 0;
    };
    // Of 255. Shading, watermarks and JPEG's noise stay under it.
    constexpr int leastContrast = 80;
    Tone darker;
    Tone lighter;
    for (int grey = 0; grey < std::ssize(counts); ++grey) {
        const double distance = std::abs(grey - background_);
        const double share =
            distance < leastContrast ? 0 : counts[static_cast<std::size_t>(grey)] * std::pow(distance, 6);
        Tone& tone = grey < background_ ? darker : lighter;
        tone.weight += share;
        tone.sum += share * grey;
    }
    const Tone other = darker.weight > lighter.weight ? darker : lighter;
    if (other.weight == 0)
        return;
    dark_ = std::min<double>(background_, other.sum / other.weight);
    light_ = std::max<double>(background_, other.sum / other.weight);
    // Nearer the paper, since scaling pales a thin line.
    threshold_ = static_cast<int>(std::lerp(dark_, light_, 0.62));
}

Ink Ink::withPaleLines() const
{
    Ink pale = *this;
    // Just clear of JPEG's noise on plain paper.
    pale.threshold_ = static_cast<int>(std::lerp(dark_, light_, 0.92));
    return pale;
}

Ink Ink::inverted() const
{
    Raster<std::uint8_t> greys(greys_.size());
    std::ranges::transform(greys_.values(), greys.values().begin(), [this](std::uint8_t grey) {
        return static_cast<std::uint8_t>(grey < threshold_ ? 255 : 0);
    });
    return Ink(std::move(greys));
}

std::vector<InkRun> runsIn(const Ink& ink, Rect box, Along along, Progress progress)
{
    const bool byRows = along == Along::Rows;
    const Rect within = box.intersected(ink.bounds());
    const Rect lines = byRows ? within : Rect{within.left, within.top, within.right, within.bottom};
    const std::span<const std::uint8_t> greys = ink.greys().values();
    const auto width = static_cast<std::size_t>(ink.bounds().right);
    const std::size_t lineStep = byRows ? width : 1;
    const std::size_t placeStep = byRows ? 1 : width;
    const int threshold = ink.threshold();
    std::vector<InkRun> runs;
    for (int line = lines.top; line < lines.bottom; ++line) {
        progress.checkCancelled();
        const auto isInk = [&](int place) {
            return greys[static_cast<std::size_t>(line) * lineStep +
                         static_cast<std::size_t>(place) * placeStep] < threshold;
        };
        int place = lines.left;
        while (place < lines.right) {
            while (place < lines.right && !isInk(place))
                ++place;
            const int begin = place;
            while (place < lines.right && isInk(place))
                ++place;
            if (place > begin)
                runs.push_back({line, begin, place});
        }
    }
    return runs;
}

int shortLength(std::vector<int> lengths)
{
    const auto quartile = lengths.begin() + std::ssize(lengths) / 4;
    std::ranges::nth_element(lengths, quartile);
    return lengths.empty() ? 1 : *quartile;
}

} // namespace mazewright
