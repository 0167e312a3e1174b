#pragma once

#include "core/model/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace mazewright {

/// Runs long work off the UI thread, and hands the result back on it.
///
/// Work must own or share all that it reads. Its `done` is not called if it was cancelled, or its owner is
/// gone.
class Jobs : public QObject {
    Q_OBJECT

public:
    using Handle = std::shared_ptr<ProgressState>;

    struct Spec {
        QString label; ///< Empty for work that the user did not ask for, which shows no progress.
        QObject* owner = nullptr;
        std::function<void(const std::exception&)> failed;
    };

    struct Status {
        QString label;
        int percent = -1;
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

    /// Of the latest labelled work that is still running.
    [[nodiscard]] std::optional<Status> status() const;
    [[nodiscard]] bool isIdle() const { return running_.empty(); }
    void cancelLabelled();
    /// Keeps the window painted, but takes no input, until that work has ended.
    void waitFor(const Handle& handle);

signals:
    void statusChanged();

private:
    struct Job;

    Handle launch(Spec spec, std::function<void(Progress)> work, std::function<void()> done);
    void complete(const std::shared_ptr<Job>& job);

    std::vector<std::shared_ptr<Job>> running_;
    QThreadPool pool_;
};

/// What went wrong, as a sentence.
QString describe(const std::exception& error);
/// The same, after the line and the column if it has them.
QString describeWithPlace(const std::exception& error);

} // namespace mazewright
