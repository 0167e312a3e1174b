#pragma once

#include "core/solve/run_sets.h"
#include "ui/document/preferences.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVariantAnimation>

namespace mazewright {

/// Plays a recorded run in time.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(std::shared_ptr<const Recording> recording, const Preferences& preferences);

    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const RunSets& sets() const { return sets_; }
    /// Where to draw the current room, which glides when the steps are slow.
    [[nodiscard]] QPointF currentAt() const;

    [[nodiscard]] bool isPlaying() const { return clock_.isActive(); }
    /// From the start again if the run is at its end. It pauses at step `until`.
    void play(std::optional<std::int64_t> until = {});
    void pause();
    /// Pauses there.
    void seek(std::int64_t step);
    /// The furthest that seeking goes.
    [[nodiscard]] std::int64_t lastStep() const { return lastStep_.value_or(player_.recording().steps); }
    void setLastStep(std::int64_t step) { lastStep_ = step; }
    /// Goes on with another recording, which is the same as this one up to the current step.
    void switchTo(std::shared_ptr<const Recording> recording);

    [[nodiscard]] double stepsPerSecond() const;

signals:
    /// The step changed, or playing began or stopped.
    void stepped();
    void glided();

private:
    void advance();
    void show(std::int64_t step);

    const Preferences& preferences_;
    Player player_;
    RunSets sets_;
    QTimer clock_;
    QTimer nextSlice_;
    std::int64_t sought_ = 0;
    QElapsedTimer sinceTick_;
    QVariantAnimation glide_;
    double owed_ = 0; ///< Steps that are due.
    std::int64_t until_ = 0;
    std::optional<std::int64_t> lastStep_;
};

} // namespace mazewright
