#pragma once

#include "core/io/reading.h"

namespace mazewright {

struct FolderLegend {
    std::filesystem::path file;
    Reading reading; ///< Of the level, with that legend.
};

/// The one legend file beside `level` that has all its symbols. Nothing if none or several have, or if the
/// file leaves no doubt about what its symbols mean. `unaided` is how it reads without, or null if it does
/// not.
std::optional<FolderLegend> legendInFolderOf(const std::filesystem::path& level, const ReadOptions& options,
                                             const Reading* unaided, Progress progress = {});

} // namespace mazewright
