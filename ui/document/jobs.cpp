#include "ui/document/jobs.h"

#include "ui/output/qt_text.h"

#include <mazewright/error.h>

#include <QCoreApplication>
#include <QPointer>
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
};

Jobs::Jobs(QObject* parent) : QObject(parent)
{
    // More than the cores, so that a save never queues behind long work.
    constexpr int threads = 8;
    pool_.setMaxThreadCount(threads);
}

Jobs::~Jobs()
{
    for (const auto& job : running_)
        job->state->cancelled = true;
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
        QMetaObject::invokeMethod(this, [this, job] { complete(job); }, Qt::QueuedConnection);
    });

    constexpr int unnoticedWait = 40;
    if (!job->spec.label.isEmpty() && job->ended.tryAcquire(1, unnoticedWait))
        complete(job);
    else
        emit statusChanged();
    return job->state;
}

void Jobs::complete(const std::shared_ptr<Job>& job)
{
    if (std::erase(running_, job) == 0)
        return;
    disconnect(job->ownerWatch);
    emit statusChanged();
    const auto done = std::exchange(job->done, {});
    if (job->owner.isNull() || job->state->cancelled)
        return;
    if (!job->failure) {
        done();
        return;
    }
    try {
        std::rethrow_exception(job->failure);
    } catch (const std::exception& error) {
        if (job->spec.failed)
            job->spec.failed(error);
    }
}

std::optional<Jobs::Status> Jobs::status() const
{
    const auto latest = std::find_if(running_.rbegin(), running_.rend(), [](const auto& job) {
        return !job->spec.label.isEmpty() && !job->state->cancelled;
    });
    if (latest == running_.rend())
        return std::nullopt;
    return Status{(*latest)->spec.label, (*latest)->state->percent};
}

void Jobs::cancelLabelled()
{
    for (const auto& job : running_) {
        if (!job->spec.label.isEmpty())
            job->state->cancelled = true;
    }
    emit statusChanged();
}

void Jobs::waitFor(const Handle& handle)
{
    const auto isIt = [&handle](const auto& job) { return job->state == handle; };
    while (std::any_of(running_.begin(), running_.end(), isIt))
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
