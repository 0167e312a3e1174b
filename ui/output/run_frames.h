#pragma once

#include "ui/paint/run_words.h"

#include <QFont>
#include <QImage>

namespace mazewright {

struct Verdict;

/// A run as far as someone has steered it, or else all of it.
struct RunExcerpt {
    explicit RunExcerpt(std::shared_ptr<const Recording> run, std::optional<std::int64_t> lastStep = {})
        : recording(std::move(run)), steps(lastStep.value_or(recording->steps))
    {
    }

    std::shared_ptr<const Recording> recording;
    std::int64_t steps;
    std::shared_ptr<const Recording> rival; ///< Shown beside it in pictures, if there is one.
};

struct FrameOptions {
    static constexpr int smallest = 320;
    static constexpr int largest = 1600;

    int size = 480; ///< Of the maze's part, in pixels.
    bool withStack = false;
    bool withCode = false;
    CodeLanguage language = CodeLanguage::Pseudocode;
};

/// Pictures of the steps of one run, all of one size: the maze, its key and a caption, and beside them the
/// working set and the code if they are wanted.
class RunFrames {
public:
    /// `design` must outlive it. `steps` is how many the caption says there are.
    RunFrames(DesignView design, const Player& player, std::int64_t steps, const FrameOptions& options);

    [[nodiscard]] QSize size() const { return size_; }
    /// With the rooms that `proof` names lit, if there is one.
    [[nodiscard]] QImage frameOf(const Player& player, const Verdict* proof = nullptr) const;

private:
    void paintMaze(QPainter& painter, const Player& player, const RunNotes& notes,
                   const Verdict* proof) const;
    void paintList(QPainter& painter, const Player& player, const RunNotes& notes) const;

    DesignView design_;
    std::int64_t steps_;
    CodeLanguage language_;
    QFont font_;
    double scale_ = 1;
    QRect board_;
    QRect key_;
    QRect caption_;
    QRect list_;
    QRect code_;
    QSize size_;
};

/// The same for an excerpt, with its rival if it has one. Each of two runs is under its name.
class ExcerptFrames {
public:
    ExcerptFrames(DesignView design, const RunExcerpt& run, const FrameOptions& options);

    /// Those of the longer run.
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    /// `first` plays the excerpt's own recording, and may have ended before `step`.
    [[nodiscard]] QImage frameOf(const Player& first, std::int64_t step);

private:
    std::int64_t steps_;
    RunFrames frames_;
    FrameOptions options_;
    std::optional<Player> rival_;
    std::optional<RunFrames> rivalFrames_;
};

} // namespace mazewright
