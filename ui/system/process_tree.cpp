#include "ui/system/process_tree.h"

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <unistd.h>

#include <csignal>
#include <utility>
#endif

namespace mazewright {

#ifdef Q_OS_WIN

/// A job object, whose processes Windows also ends if this program crashes.
class ProcessTree::Group {
public:
    explicit Group(QProcess& process)
    {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        // It is held until it is in the job, so that no child of its can be born outside.
        process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
            arguments->flags |= CREATE_SUSPENDED;
            first_ = arguments->processInformation;
        });
    }

    ~Group() { CloseHandle(job_); }
    Q_DISABLE_COPY_MOVE(Group)

    void adopt(const QProcess& /*started*/)
    {
        AssignProcessToJobObject(job_, first_->hProcess);
        ResumeThread(first_->hThread);
    }

    void kill() { TerminateJobObject(job_, 1); }

private:
    HANDLE job_ = CreateJobObjectW(nullptr, nullptr);
    const PROCESS_INFORMATION* first_ = nullptr; ///< QProcess owns it.
};

#else

/// A process group, which has the id of its first process.
class ProcessTree::Group {
public:
    explicit Group(QProcess& process)
    {
        process.setChildProcessModifier([] { setpgid(0, 0); });
    }

    void adopt(const QProcess& started) { id_ = static_cast<pid_t>(started.processId()); }

    /// Only once, since the id may afterwards be given to another.
    void kill()
    {
        if (id_ > 0)
            killpg(std::exchange(id_, 0), SIGKILL);
    }

private:
    pid_t id_ = 0;
};

#endif

ProcessTree::ProcessTree() : group_(std::make_unique<Group>(*this))
{
    connect(this, &QProcess::started, this, [this] { group_->adopt(*this); });
    connect(this, &QProcess::finished, this, [this] { group_->kill(); });
}

ProcessTree::~ProcessTree()
{
    stop();
}

void ProcessTree::stop()
{
    const QSignalBlocker quiet(this);
    group_->kill();
    kill();
    waitForFinished();
}

} // namespace mazewright
