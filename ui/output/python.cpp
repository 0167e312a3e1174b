#include "ui/output/python.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr QLatin1StringView pythonKey("python");

} // namespace

QString findPython(const QString& folder)
{
    if (const QString chosen = QSettings().value(pythonKey).toString(); QFileInfo(chosen).isExecutable())
        return chosen;
    QStringList environments;
    for (const QString& place : {u".venv/bin"_s, u".venv/Scripts"_s, u"venv/bin"_s, u"venv/Scripts"_s})
        environments << QDir(folder).filePath(place);
    // On Windows, "py" is the real one where "python3" only opens the shop.
    for (const QStringList& places : {environments, QStringList()}) {
        for (const QString& name : {u"py"_s, u"python3"_s, u"python"_s}) {
            const bool applies = name != u"py" || QSysInfo::productType() == u"windows";
            if (const QString program = QStandardPaths::findExecutable(name, places);
                applies && !program.isEmpty())
                return program;
        }
    }
    return {};
}

void setPython(const QString& program)
{
    QSettings().setValue(pythonKey, program);
}

QStringList argumentsToRun(const QString& script)
{
    QFile file(u":/scripts/"_s + script);
    return {u"-B"_s, u"-c"_s, file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString()};
}

} // namespace mazewright
