#pragma once

#include "core/model/progress.h"
#include "core/run/recording.h"
#include "ui/paint/picture.h"

#include <filesystem>
#include <iosfwd>
#include <memory>

// A recorded run, for a lesson.
namespace mazewright {

enum class TableStyle : std::uint8_t { Text, Csv, JsonLines };

/// By the extension: `.csv`, `.json` or `.jsonl`, or else text.
TableStyle tableStyleFor(const std::filesystem::path& file);

/// A line for each step. Stops early if the stream fails.
void writeStepTable(const std::shared_ptr<const Recording>& recording, TableStyle style, std::ostream& out,
                    Progress progress = {});

/// An animation of a run on `design`, with a caption, that loops. A long run shows every so many steps.
/// Throws Error.
void saveRunAsGif(const std::filesystem::path& path, const Design& design,
                  const std::shared_ptr<const Recording>& recording, Progress progress = {});

} // namespace mazewright
