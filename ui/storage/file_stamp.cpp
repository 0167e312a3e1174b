#include "ui/storage/file_stamp.h"

#include <QDateTime>
#include <QFileInfo>

namespace mazewright {

FileStamps stampsOf(const QStringList& paths)
{
    FileStamps stamps;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.isFile())
            stamps.insert(
                info.absoluteFilePath(),
                QStringLiteral("%1@%2").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()));
    }
    return stamps;
}

QStringList filesNotAsKnown(const QStringList& paths, const FileStamps& known)
{
    QStringList strange;
    const FileStamps now = stampsOf(paths);
    for (const auto& [path, stamp] : now.asKeyValueRange()) {
        if (known.value(path) != stamp)
            strange.append(path);
    }
    return strange;
}

} // namespace mazewright
