#pragma once

#include <QMap>
#include <QString>

namespace mazewright {

/// The size and time of some files when this program last read or wrote them, by absolute path.
using FileStamps = QMap<QString, QString>;

/// Leaves out those that do not exist.
FileStamps stampsOf(const QStringList& paths);

/// Those of `paths` that exist, and are not as `known` has them.
QStringList filesNotAsKnown(const QStringList& paths, const FileStamps& known);

} // namespace mazewright
