#pragma once

#include "core/lesson/log_verdict.h"
#include "ui/python/student_program.h"

#include <QList>

// Finding what each student has handed in, and marking it.
namespace mazewright {

struct Submission {
    enum class Kind : std::uint8_t { Program, Log, Nothing };

    QString student;
    QString path; ///< With nothing handed in, their folder.
    Kind kind = Kind::Program;
    QString doubt; ///< Why this may not be the work that was meant, or why there is none.
};

/// In one student's folder: a program before a log, the one nearest the top, and there Maze.py before
/// another.
Submission workIn(const QString& path);

/// One for each folder in it, and for each file directly in it that has a class Maze or a log's steps;  by
/// name. Throws Error if there are none.
QList<Submission> submissionsIn(const QString& folder);

/// For files that were named one by one: the part of each path that tells it from the others.
QStringList studentsOf(const QStringList& paths);

/// By its name, or else by what is in it.
Submission::Kind kindOfFile(const QString& path);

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
