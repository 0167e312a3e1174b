#pragma once

#include <QProcess>

#include <memory>

namespace mazewright {

/// A process that takes all that it has started with it when it ends.
///
/// QProcess::kill() ends only the process itself. A launcher such as Windows' py, or a student's program that
/// starts another, would leave a loop running for ever.
class ProcessTree : public QProcess {
public:
    ProcessTree();
    ~ProcessTree() override;
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Ends them all and waits for the first, and emits none of QProcess's signals.
    void stop();

private:
    /// The system's means of keeping the processes together.
    class Group;

    std::unique_ptr<Group> group_;
};

} // namespace mazewright
