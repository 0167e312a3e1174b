#include "ui/python/python.h"

#include "ui/system/folders.h"
#include "ui/system/process_tree.h"
#include "ui/system/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

constexpr QLatin1StringView pythonKey("python");

QStringList searchedFolders()
{
    const QStringList path = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    QStringList missed = installersFolders();
    missed.removeIf([&path](const QString& folder) { return path.contains(folder); });
    return missed + path;
}

/// In the order in which to try them.
QStringList pythonsIn(const QStringList& folders)
{
    // Elsewhere, "py" is apt to be another program.
    const QStringList names = thisSystem == System::Windows ? QStringList{u"py"_s, u"python3"_s, u"python"_s}
                                                            : QStringList{u"python3"_s, u"python"_s};
    QStringList programs;
    for (const QString& name : names) {
        for (const QString& folder : folders)
            programs << QStandardPaths::findExecutable(name, {folder});
    }
    return programs;
}

QStringList candidatesFor(const QString& folder)
{
    QStringList environments;
    for (const QString& place : {u".venv/bin"_s, u".venv/Scripts"_s, u"venv/bin"_s, u"venv/Scripts"_s})
        environments << QDir(folder).filePath(place);
    QStringList programs{QSettings().value(pythonKey).toString()};
    programs << pythonsIn(environments) << pythonsIn(searchedFolders());
    programs.removeAll(QString());
    programs.removeDuplicates();
    return programs;
}

/// So that it is the same program from whatever folder a script runs in.
QString wholePathOf(const QString& program)
{
    const bool isBareName = !QDir::fromNativeSeparators(program).contains(u'/');
    const QString onPath = isBareName ? QStandardPaths::findExecutable(program) : QString();
    return QFileInfo(onPath.isEmpty() ? program : onPath).absoluteFilePath();
}

/// Its bare name if the path leads to it.
QString asTyped(const QString& program)
{
    QString name = QFileInfo(program).fileName().remove(u".exe"_s, Qt::CaseInsensitive);
    if (QStandardPaths::findExecutable(name) == program)
        return name;
    const QString path = QDir::toNativeSeparators(program);
    return path.contains(u' ') ? u'"' + path + u'"' : path;
}

} // namespace

QString Python::installCommand() const
{
    // pygame 2.6.1, its last release, has no wheel for these, and pip then fails to compile it.
    const bool needsFork = version >= QVersionNumber(3, 14) || platform == u"win-arm64";
    QStringList packages = lacking;
    if (needsFork)
        packages.replaceInStrings(u"pygame"_s, u"pygame-ce"_s);
    return asTyped(program) + u" -m pip install "_s + packages.join(u' ');
}

std::optional<Python> tryPython(const QString& program, const QStringList& modules, Progress progress)
{
    const QString path = wholePathOf(program);
    ProcessTree process;
    startScript(process, path, u"describe_python.py"_s, modules);
    // A first start can take many seconds, while a virus scanner reads it all.
    const QDeadlineTimer deadline(20s);
    while (process.state() != QProcess::NotRunning && !deadline.hasExpired()) {
        progress.checkCancelled();
        process.waitForFinished(20);
    }

    // Its last line, since a wrapper may print something first.
    const QJsonValue facts =
        QJsonDocument::fromJson(process.readAllStandardOutput().trimmed().split('\n').back()).object();
    Python python{path, QVersionNumber::fromString(facts[u"version"].toString()),
                  facts[u"platform"].toString(), facts[u"lacks"].toVariant().toStringList()};
    return python.version >= QVersionNumber(3, 8) ? std::optional(std::move(python)) : std::nullopt;
}

std::optional<Python> findPython(const QString& folder, const QStringList& modules, Progress progress)
{
    std::optional<Python> firstThatRuns;
    for (const QString& program : candidatesFor(folder)) {
        std::optional<Python> python = tryPython(program, modules, progress);
        if (python && python->lacking.isEmpty())
            return python;
        if (!firstThatRuns)
            firstThatRuns = std::move(python);
    }
    return firstThatRuns;
}

void setChosenPython(const QString& program)
{
    QSettings().setValue(pythonKey, program);
}

QProcessEnvironment environmentForPython()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"PYTHONIOENCODING"_s, u"utf-8:backslashreplace"_s);
    return environment;
}

void startScript(QProcess& process, const QString& program, const QString& script,
                 const QStringList& arguments, const QStringList& pythonsOptions)
{
    process.setProcessEnvironment(environmentForPython());
    // The script comes through standard input. Windows limits the length of a command line, and a batch file
    // in Python's place cuts it at its first line end.
    process.start(program,
                  pythonsOptions +
                      QStringList{u"-u"_s, u"-B"_s, u"-c"_s, u"import sys; exec(sys.stdin.buffer.read())"_s} +
                      arguments);
    if (QFile file(u":/scripts/"_s + script); process.isOpen() && file.open(QIODevice::ReadOnly))
        process.write(file.readAll());
    process.closeWriteChannel();
}

} // namespace mazewright
