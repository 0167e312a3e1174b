#include "ui/system/folders.h"

#include "ui/system/system.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mazewright {

using namespace Qt::StringLiterals;

QString startingFolder()
{
    // Windows starts a program in its own folder, and the Finder in the root.
    const QDir current = QDir::current();
    const bool isDesktopsChoice = current.isRoot() || current == QDir(QCoreApplication::applicationDirPath());
    return isDesktopsChoice ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                            : current.path();
}

QString asFileName(QString name)
{
    static const QRegularExpression forbidden(QStringLiteral(R"([\\/:*?"<>|\x00-\x1f])"));
    return name.replace(forbidden, QStringLiteral("-"));
}

QStringList installersFolders()
{
    if (thisSystem == System::Windows) {
        // The launcher, and a folder for each version.
        const QDir installed(qEnvironmentVariable("LOCALAPPDATA") + u"/Programs/Python"_s);
        QStringList folders;
        for (const QFileInfo& folder : installed.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time))
            folders << folder.filePath();
        return folders;
    }
    if (thisSystem == System::MacOS)
        return {u"/Library/Frameworks/Python.framework/Versions/Current/bin"_s, u"/opt/homebrew/bin"_s,
                u"/usr/local/bin"_s};
    return {};
}

} // namespace mazewright
