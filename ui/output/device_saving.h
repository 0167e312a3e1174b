#pragma once

#include "core/disk/saving.h"
#include "core/model/progress.h"

class QImage;
class QIODevice;

namespace mazewright {

/// Like saveFiles(), for one file that Qt writes. Once the work is cancelled the device fails, which is the
/// only way to stop one of Qt's writers.
void saveThroughDevice(const std::filesystem::path& path, Progress progress,
                       const std::function<void(QIODevice&)>& write);

/// Throws Error.
void savePng(const std::filesystem::path& path, const QImage& image, Progress progress = {});

} // namespace mazewright
