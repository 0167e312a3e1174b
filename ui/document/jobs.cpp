#include "ui/document/jobs.h"

#include "ui/system/qt_text.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSemaphore>

namespace mazewright {

struct Jobs::Job {
    Spec spec;
    QPointer<QObject> owner;
    QMetaObject::Connection ownerWatch;
    std::function<void()> done;
    Handle state = std::make_shared<ProgressState>();
    std::exception_ptr failure;
    QSemaphore ended;
    int loopLevel = QThread::currentThread()->loopLevel();
};

Jobs::Jobs(QObject* parent) : QObject(parent)
{
    // More than the cores, so that a save never queues behind long work.
    constexpr int threads = 8;
    pool_.setMaxThreadCount(threads);
    // Nothing announces that a dialog's caller has returned.
    retry_.setSingleShot(true);
    retry_.setInterval(std::chrono::milliseconds(30));
    connect(&retry_, &QTimer::timeout, this, &Jobs::completeEnded);
}

Jobs::~Jobs()
{
    stop();
}

void Jobs::stop()
{
    for (const auto& job : running_) {
        if (job->spec.kind != Kind::Save)
            job->state->cancelled = true;
    }
    pool_.waitForDone();
}

Jobs::Handle Jobs::launch(Spec spec, std::function<void(Progress)> work, std::function<void()> done)
{
    const auto job = std::make_shared<Job>();
    job->owner = spec.owner;
    job->ownerWatch =
        connect(spec.owner, &QObject::destroyed, this, [state = job->state] { state->cancelled = true; });
    job->spec = std::move(spec);
    job->done = std::move(done);
    running_.push_back(job);

    pool_.start([this, job, work = std::move(work)] {
        try {
            work(Progress(*job->state));
        } catch (...) {
            job->failure = std::current_exception();
        }
        job->ended.release();
        QMetaObject::invokeMethod(this, &Jobs::completeEnded, Qt::QueuedConnection);
    });

    // Half of the 50 ms for which the window may be held. Showing the result takes the rest.
    constexpr int unnoticedWait = 25;
    if (!job->spec.label.isEmpty() && !mustWait(*job) && job->ended.tryAcquire(1, unnoticedWait))
        complete(job);
    else
        emit statusChanged();
    return job->state;
}

bool Jobs::mustWait(const Job& job) const
{
    if (job.spec.label.isEmpty() || (isAwaited_ && isAwaited_(job.spec)))
        return false;
    return isAwaited_ || QThread::currentThread()->loopLevel() > job.loopLevel;
}

void Jobs::completeEnded()
{
    // A copy, since handing back one result may start or end other work.
    for (const auto& job : std::vector(running_)) {
        if (!mustWait(*job) && job->ended.tryAcquire())
            complete(job);
        else if (job->ended.available() > 0)
            retry_.start();
    }
}

void Jobs::complete(const std::shared_ptr<Job>& job)
{
    std::erase(running_, job);
    disconnect(job->ownerWatch);
    emit statusChanged();
    const auto done = std::exchange(job->done, {});
    if (job->owner.isNull())
        return;
    const bool hasWritten = !job->failure && (job->spec.kind == Kind::Export || job->spec.kind == Kind::Save);
    if (job->state->cancelled && !hasWritten) {
        if (!job->spec.label.isEmpty())
            emit cancelled(job->spec.label);
        return;
    }
    try {
        if (job->failure)
            std::rethrow_exception(job->failure);
        done();
    } catch (const std::exception& error) {
        if (job->spec.failed && !job->owner.isNull())
            job->spec.failed(error);
    }
}

Jobs::Job* Jobs::latest(const Test& test) const
{
    const auto found = std::find_if(running_.rbegin(), running_.rend(), [&test](const auto& job) {
        return !job->spec.label.isEmpty() && !job->state->cancelled && (!test || test(job->spec));
    });
    return found != running_.rend() ? found->get() : nullptr;
}

std::optional<Jobs::Status> Jobs::status(const Test& test) const
{
    const Job* job = latest(test);
    return job != nullptr
               ? std::optional(Status{job->spec.label, job->state->percent, job->ended.available() > 0})
               : std::nullopt;
}

bool Jobs::cancelLatest(const Test& test)
{
    const Job* job = latest(test);
    if (job == nullptr)
        return false;
    job->state->cancelled = true;
    emit statusChanged();
    return true;
}

void Jobs::waitFor(const Test& test)
{
    const QScopedValueRollback waiting(isAwaited_, test);
    const auto isIt = [&test](const auto& job) { return test(job->spec); };
    while (std::ranges::any_of(running_, isIt))
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

QString describe(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
        return Jobs::tr("There is not enough memory. Close other documents, or try a smaller size.");
    return asSentence(error.what());
}

QString describeWithPlace(const std::exception& error)
{
    const auto* placed = dynamic_cast<const ReadError*>(&error);
    if (placed == nullptr)
        return describe(error);
    return Jobs::tr("Line %1, column %2: %3")
        .arg(placed->position().line)
        .arg(placed->position().column)
        .arg(describe(error));
}

} // namespace mazewright
