#include "ui/document/playback.h"

#include "ui/paint/shapes.h"

#include <cmath>

namespace mazewright {

using namespace std::chrono_literals;

Playback::Playback(std::shared_ptr<const Recording> recording, const Preferences& preferences)
    : preferences_(preferences), track_(std::move(recording))
{
    clock_.setInterval(16ms);
    connect(&clock_, &QTimer::timeout, this, &Playback::tick);
    connect(&nextSlice_, &QTimer::timeout, this, [this] { show(sought_); });
    connect(&preferences, &Preferences::changed, this, &Playback::followPreferences);
    glide_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, &Playback::glided);
    followPreferences();
}

void Playback::followPreferences()
{
    const Grain grain = preferences_->goesLineByLine && canGoLineByLine() ? Grain::Line : Grain::Step;
    if (grain == player().grain())
        return;
    track_.player.setGrain(grain);
    announce(player().current());
}

bool Playback::canGoLineByLine() const
{
    return !keepsToWholeSteps_ && !rival_ && !player().algorithm().lineNotes.empty();
}

void Playback::keepToWholeSteps()
{
    keepsToWholeSteps_ = true;
    followPreferences();
}

void Playback::setRival(std::shared_ptr<const Recording> recording)
{
    rival_.reset();
    if (recording)
        rival_.emplace(std::move(recording));
    followPreferences();
    seek(0);
    emit rivalChanged();
}

std::int64_t Playback::step() const
{
    return std::max(player().step(), rival_ ? rival_->player.step() : 0);
}

std::int64_t Playback::lastStep() const
{
    return lastStep_.value_or(
        std::max(player().recording().steps, rival_ ? rival_->player.recording().steps : 0));
}

QPointF Playback::currentAt() const
{
    return glide_.state() == QAbstractAnimation::Running ? glide_.currentValue().toPointF()
                                                         : centreOf(player().current(), player().tiling());
}

double Playback::stepsPerSecond() const
{
    // From a step every two seconds to the whole run in three, evenly to the eye. Lines are for reading.
    constexpr double slowest = 0.5;
    const double fastest =
        player().grain() == Grain::Line ? 8 : std::max(60.0, static_cast<double>(lastStep()) / 3);
    return slowest * std::pow(fastest / slowest, preferences_->speed / 100.0);
}

void Playback::play(std::optional<std::int64_t> until)
{
    until_ = until.value_or(lastStep());
    owed_ = 0.6;
    sinceTick_.start();
    clock_.start();
    if (canAdvance())
        emit stepped();
    else
        show(0);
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

void Playback::advance()
{
    clock_.stop();
    advanceBy(1, lastStep());
}

void Playback::advanceBy(std::int64_t count, std::int64_t until)
{
    if (player().grain() == Grain::Step) {
        if (step() + count >= until)
            clock_.stop();
        show(std::min(step() + count, until));
        return;
    }
    const Cell from = player().current();
    for (; count > 0 && canAdvance(); --count)
        track_.player.advance();
    if (!canAdvance())
        clock_.stop();
    announce(from);
}

void Playback::retreat()
{
    if (player().grain() == Grain::Step) {
        seek(step() - 1);
        return;
    }
    clock_.stop();
    const Cell from = player().current();
    track_.player.retreat();
    announce(from);
}

void Playback::switchTo(std::shared_ptr<const Recording> recording)
{
    const std::int64_t shown = step();
    track_ = Track(std::move(recording));
    track_.player.seek(shown);
}

void Playback::tick()
{
    owed_ += stepsPerSecond() * static_cast<double>(sinceTick_.restart()) / 1000;
    const double due = std::floor(owed_);
    owed_ -= due;
    if (due >= 1)
        advanceBy(static_cast<std::int64_t>(due), until_);
}

void Playback::show(std::int64_t step)
{
    const Cell from = player().current();
    // A long way through a huge run is gone in slices, between which the window stays alive.
    constexpr std::int64_t stepsPerSlice = 600'000;
    sought_ = step;
    bool hasArrived = track_.player.seek(step, stepsPerSlice);
    if (rival_) {
        hasArrived = rival_->player.seek(step, stepsPerSlice) && hasArrived;
        rival_->notes = RunNotes(rival_->player);
    }
    if (hasArrived || isPlaying())
        nextSlice_.stop();
    else
        nextSlice_.start();
    announce(from);
}

void Playback::announce(Cell from)
{
    track_.notes = RunNotes(player());
    constexpr double longestGlide = 220;
    constexpr double shortestGlide = 40;
    const double duration = isPlaying() ? std::min(longestGlide, 900 / stepsPerSecond()) : longestGlide / 2;
    glide_.stop();
    if (!rival_ && player().tiling().sideBetween(from, player().current()) && duration >= shortestGlide) {
        glide_.setStartValue(centreOf(from, player().tiling()));
        glide_.setEndValue(centreOf(player().current(), player().tiling()));
        glide_.setDuration(static_cast<int>(duration));
        glide_.start();
    }
    emit stepped();
}

} // namespace mazewright
