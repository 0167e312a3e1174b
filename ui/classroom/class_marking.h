#pragma once

#include "core/lesson/log_verdict.h"
#include "ui/classroom/hand_ins.h"
#include "ui/python/student_program.h"

#include <QList>

// Marking what each student has handed in.
namespace mazewright {

struct MarkingOptions {
    ProgramOptions program;
    LogOptions log;
};

/// What the window is asked to check.
struct WorkToCheck {
    QString path;      ///< A program, a log, or a folder of either.
    QString pastedLog; ///< In place of a path.
    MarkingOptions options;
};

struct MarkedWork {
    Submission submission;
    Marks marks;
};

/// Marks with one Python, which it looks for when the first program comes.
class Marker {
public:
    /// A virtual environment in `folder` is preferred.
    Marker(MarkingOptions options, QString folder) : options_(std::move(options)), folder_(std::move(folder))
    {
    }

    /// Throws Error if it cannot be read, and PythonMissing.
    Marks mark(const Submission& submission, Progress progress = {});
    /// Only a missing Python stops this. What cannot be read is not judged, and says why.
    std::vector<MarkedWork> markAll(const QList<Submission>& submissions, Progress progress = {});

private:
    MarkingOptions options_;
    QString folder_;
    QString python_;
};

/// For work that could not be marked at all.
Marks unmarked(const std::exception& why);

} // namespace mazewright
