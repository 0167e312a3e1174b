#include "ui/document/playback.h"

#include "ui/paint/shapes.h"

#include <cmath>

namespace mazewright {

using namespace std::chrono_literals;

Playback::Playback(std::shared_ptr<const Recording> recording, const Preferences& preferences)
    : preferences_(preferences), player_(std::move(recording)), sets_(player_)
{
    clock_.setInterval(16ms);
    connect(&clock_, &QTimer::timeout, this, &Playback::advance);
    connect(&nextSlice_, &QTimer::timeout, this, [this] { show(sought_); });
    glide_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &Playback::glided);
}

QPointF Playback::currentAt() const
{
    return glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toPointF()
                                                         : centreOf(player_.current(), player_.tiling());
}

double Playback::stepsPerSecond() const
{
    // From a step every two seconds to the whole run in three, evenly to the eye.
    constexpr double slowest = 0.5;
    const double fastest = std::max(60.0, static_cast<double>(player_.recording().steps) / 3);
    return slowest * std::pow(fastest / slowest, preferences_->speed / 100.0);
}

void Playback::play(std::optional<std::int64_t> until)
{
    until_ = until.value_or(player_.recording().steps);
    owed_ = 0.6;
    sinceTick_.start();
    clock_.start();
    show(player_.atEnd() ? 0 : player_.step());
}

void Playback::pause()
{
    clock_.stop();
    emit stepped();
}

void Playback::seek(std::int64_t step)
{
    clock_.stop();
    show(std::min(step, lastStep()));
}

void Playback::switchTo(std::shared_ptr<const Recording> recording)
{
    const std::int64_t step = player_.step();
    player_ = Player(std::move(recording));
    player_.seek(step);
}

void Playback::advance()
{
    owed_ += stepsPerSecond() * static_cast<double>(sinceTick_.restart()) / 1000;
    const double steps = std::floor(owed_);
    if (steps < 1)
        return;
    owed_ -= steps;
    const std::int64_t step = std::min(player_.step() + static_cast<std::int64_t>(steps), until_);
    if (step == until_)
        clock_.stop();
    show(step);
}

void Playback::show(std::int64_t step)
{
    const Cell from = player_.current();
    // A long way through a huge run is gone in slices, between which the window stays alive.
    constexpr std::int64_t stepsPerSlice = 600'000;
    sought_ = step;
    if (player_.seek(step, stepsPerSlice) || isPlaying())
        nextSlice_.stop();
    else
        nextSlice_.start();
    sets_ = RunSets(player_);

    constexpr double longestGlide = 220;
    constexpr double shortestGlide = 40;
    const double duration = isPlaying() ? std::min(longestGlide, 900 / stepsPerSecond()) : longestGlide / 2;
    glide_.stop();
    if (player_.tiling().sideBetween(from, player_.current()) && duration >= shortestGlide) {
        glide_.setStartValue(centreOf(from, player_.tiling()));
        glide_.setEndValue(centreOf(player_.current(), player_.tiling()));
        glide_.setDuration(static_cast<int>(duration));
        glide_.start();
    }
    emit stepped();
}

} // namespace mazewright
