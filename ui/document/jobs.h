#pragma once

#include "core/model/progress.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

namespace mazewright {

/// Runs long work off the UI thread, and hands the result back on it.
///
/// Work must own or share all that it reads. Its `done` is not called if it was cancelled, or its owner is
/// gone.
///
/// The result of labelled work may change a document or close a tab. So it waits for any dialog that has been
/// opened since, whose caller relies on both.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Handle = std::shared_ptr<ProgressState>;

    /// An export or a save that has written its files is done, even if it was cancelled at the last moment.
    enum class Kind : std::uint8_t { Task, Open, Export, Save, Autosave };

    struct Spec {
        QString label; ///< Empty for work that the user did not ask for, which shows no progress.
        QObject* owner = nullptr;
        std::function<void(const std::exception&)> failed;
        Kind kind = Kind::Task;
    };
    using Test = std::function<bool(const Spec&)>;

    struct Status {
        QString label;
        int percent = -1;
        bool hasEnded = false; ///< If so, its result is waiting to be handed back.
    };

    explicit Jobs(QObject* parent = nullptr);
    ~Jobs() override;

    /// Labelled work that is quick is done before this returns, so that small mazes feel instant.
    template <class Work, class Done>
    Handle start(Spec spec, Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress>>>();
        return launch(
            std::move(spec),
            [work = std::move(work), result](Progress progress) { result->emplace(work(progress)); },
            [done = std::move(done), result] { done(std::move(result->value())); });
    }

    /// Of the latest labelled work that is still running, or the latest of it that `test` accepts.
    [[nodiscard]] std::optional<Status> status(const Test& test = {}) const;
    /// Cancels that work. Returns whether there was any.
    bool cancelLatest(const Test& test = {});
    [[nodiscard]] bool isIdle() const { return running_.empty(); }
    /// Lets saves finish, and cancels the rest. No result is handed back meanwhile.
    void stop();
    /// Keeps the window painted, but takes no input, until all work that `test` accepts has ended. Other
    /// results wait.
    void waitFor(const Test& test);

signals:
    void statusChanged();
    void cancelled(const QString& label);

private:
    struct Job;

    Handle launch(Spec spec, std::function<void(Progress)> work, std::function<void()> done);
    void complete(const std::shared_ptr<Job>& job);
    void completeEnded();
    [[nodiscard]] bool mustWait(const Job& job) const;
    [[nodiscard]] Job* latest(const Test& test) const;

    std::vector<std::shared_ptr<Job>> running_;
    Test isAwaited_;
    QTimer retry_;
    QThreadPool pool_;
};

/// Unlabelled work of which only the latest counts, such as a preview.
class LatestJob {
public:
    LatestJob(Jobs& jobs, Jobs::Spec spec) : jobs_(jobs), spec_(std::move(spec)) {}

    template <class Work, class Done>
    void start(Work work, Done done)
    {
        cancel();
        running_ = jobs_.start(spec_, std::move(work), std::move(done));
    }
    void cancel()
    {
        if (running_)
            running_->cancelled = true;
    }

private:
    Jobs& jobs_;
    Jobs::Spec spec_;
    Jobs::Handle running_;
};

/// What went wrong, as a sentence.
QString describe(const std::exception& error);
/// The same, after the line and the column if it has them.
QString describeWithPlace(const std::exception& error);

} // namespace mazewright
