#include "ui/system/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace mazewright {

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

} // namespace mazewright
