#pragma once

#include "core/lesson/run_questions.h"
#include "core/model/progress.h"
#include "ui/output/run_frames.h"

#include <filesystem>

// A web page on which a run is watched.
namespace mazewright {

/// 50 x 50, as for a table with the stack. A phone redraws that many in a frame.
inline constexpr std::int64_t mostRoomsToWatch = 2500;
/// At some 100 bytes each.
inline constexpr std::int64_t mostStepsToWatch = 20'000;

struct WatchPageOptions {
    bool withCode = true;
    CodeLanguage language = CodeLanguage::Pseudocode;
    Asking asking;
    bool withList = true; ///< In an exercise on a search, it gives the next room away.
};

/// Throws Error past the limits.
void checkWatchable(const RunExcerpt& run);

/// `design` is what a solver works on, or any maze of a generator's grid and shape. Throws Error.
void saveWatchPage(const std::filesystem::path& path, DesignView design, const RunExcerpt& run,
                   const WatchPageOptions& options, Progress progress = {});

} // namespace mazewright
