#pragma once

#include "core/lesson/tracing_tasks.h"
#include "ui/output/run_export.h"
#include "ui/web/watch_page.h"

class QWidget;

// What a teacher or a student is asked. Each returns nothing if they cancel.
namespace mazewright {

enum class Motion : std::uint8_t { Still, Animated };

struct RunExport {
    GifOptions pictures;
    std::optional<WatchPageOptions> page; ///< In place of an animation.
    bool opensBrowser = false;
};

/// For a picture of the step that `player` is at, or an animation or a web page of its run.
std::optional<RunExport> askForRunPicture(QWidget* parent, const Design& design, const Player& player,
                                          const RunExcerpt& run, CodeLanguage language, Motion motion);

/// `suggested` may have a maze that is carved, for a solver to be traced on.
std::optional<std::vector<TracingTask>> askForTracingSheets(QWidget* parent, const TracingRecipe& suggested);

} // namespace mazewright
