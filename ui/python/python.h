#pragma once

#include "core/model/progress.h"

#include <QStringList>
#include <QVersionNumber>

#include <optional>

class QProcess;
class QProcessEnvironment;

// The user's own Python, which runs their game or their exercise in a process of its own.

namespace mazewright {

/// One that has been seen to run, and is 3.8 or later.
struct Python {
    QString program;
    QVersionNumber version;
    QString platform;    ///< As sysconfig names it, such as "win-amd64".
    QStringList lacking; ///< Of the modules that were asked for.

    /// What to type into a terminal to get the modules that it lacks.
    [[nodiscard]] QString installCommand() const;
};

/// Runs the program to see whether it is a Python. It may be a name on the path, or relative to the current
/// folder.
std::optional<Python> tryPython(const QString& program, const QStringList& modules = {},
                                Progress progress = {});

/// The first that has all the modules, or else the first that runs: the one that the user has chosen, that of
/// a virtual environment in `folder`, and then each py, python3 and python on the path.
///
/// A name proves nothing. Windows and macOS both come with a "python3" that only offers to install one.
std::optional<Python> findPython(const QString& folder, const QStringList& modules = {},
                                 Progress progress = {});
void setChosenPython(const QString& program);

/// This program's own, in which any Python writes UTF-8. Into a pipe on Windows it would use the old code
/// page.
QProcessEnvironment environmentForPython();

/// Starts one of the scripts in resources/scripts. It writes UTF-8, finds no input, and leaves no caches.
void startScript(QProcess& process, const QString& program, const QString& script,
                 const QStringList& arguments, const QStringList& pythonsOptions = {});

} // namespace mazewright
