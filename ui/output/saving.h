#pragma once

#include "core/format/writing.h"

#include <QStringList>

class QIODevice;

namespace mazewright {

/// Writes all the files or none: an old file is replaced only once every new one is whole. Throws an Error
/// that names the file and the reason.
void saveFiles(const std::vector<OutputFile>& files);

QStringList pathsOf(const std::vector<OutputFile>& files);

/// Like saveFiles(), for one file that is written through Qt.
void saveThroughDevice(const QString& path, const std::function<void(QIODevice&)>& write);

} // namespace mazewright
