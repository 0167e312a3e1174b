#pragma once

#include "core/solve/run_notes.h"
#include "ui/document/preferences.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVariantAnimation>

namespace mazewright {

/// A run, at the step that is shown.
struct Track {
    explicit Track(std::shared_ptr<const Recording> recording) : player(std::move(recording)), notes(player)
    {
    }

    Player player;
    RunNotes notes;
};

/// Plays a recorded run in time, and maybe a rival beside it.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(std::shared_ptr<const Recording> recording, const Preferences& preferences);

    [[nodiscard]] const Track& track() const { return track_; }
    [[nodiscard]] const Player& player() const { return track_.player; }
    [[nodiscard]] const Track* rival() const { return rival_ ? &*rival_ : nullptr; }
    /// Goes back to the start. Null takes the rival away.
    void setRival(std::shared_ptr<const Recording> recording);

    /// The shorter of two runs waits at its end.
    [[nodiscard]] std::int64_t step() const;
    [[nodiscard]] bool canAdvance() const { return step() < lastStep() || player().hasLinesLeft(); }
    [[nodiscard]] bool canRetreat() const { return step() > 0 || !player().atStart(); }
    [[nodiscard]] bool canGoLineByLine() const;
    /// Where to draw the current room, which glides when the steps are slow.
    [[nodiscard]] QPointF currentAt() const;

    [[nodiscard]] bool isPlaying() const { return clock_.isActive(); }
    /// From the start again if the run is at its end. It pauses at step `until`.
    void play(std::optional<std::int64_t> until = {});
    void pause();
    /// Pauses there.
    void seek(std::int64_t step);
    /// By a step, or a line if the user wants that. They pause.
    void advance();
    void retreat();
    /// The furthest that seeking goes.
    [[nodiscard]] std::int64_t lastStep() const;
    void setLastStep(std::int64_t step) { lastStep_ = step; }
    /// Goes on with another recording, which is the same as this one up to the current step.
    void switchTo(std::shared_ptr<const Recording> recording);

    [[nodiscard]] double stepsPerSecond() const;

signals:
    void rivalChanged();
    /// The step changed, or playing began or stopped.
    void stepped();
    void glided();

protected:
    void keepToWholeSteps();

private:
    void followPreferences();
    void tick();
    void advanceBy(std::int64_t count, std::int64_t until);
    void show(std::int64_t step);
    /// After the player has moved on from that room.
    void announce(Cell from);

    const Preferences& preferences_;
    Track track_;
    std::optional<Track> rival_;
    bool keepsToWholeSteps_ = false;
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
