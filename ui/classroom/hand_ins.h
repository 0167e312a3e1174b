#pragma once

#include <QStringList>

// Finding what each student has handed in.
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

/// One for each folder in it, and for each file directly in it that has a class Maze or a log's steps; sorted
/// by name. Throws Error if there are none.
QList<Submission> submissionsIn(const QString& folder);

/// For files that were named one by one: the part of each path that tells it from the others.
QStringList studentsOf(const QStringList& paths);

/// By its name, or else by what is in it.
Submission::Kind kindOfFile(const QString& path);

} // namespace mazewright
