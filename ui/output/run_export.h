#pragma once

#include "core/model/progress.h"
#include "ui/output/run_frames.h"

#include <filesystem>
#include <iosfwd>

// A recorded run, for a lesson.
namespace mazewright {

enum class TableStyle : std::uint8_t { Text, Csv, JsonLines };

/// By the extension: `.csv`, `.json` or `.jsonl`, or else text.
TableStyle tableStyleFor(const std::filesystem::path& file);

struct TableOptions {
    /// Listing it at every step takes the square of the rooms.
    static constexpr std::int64_t mostRoomsWithStack = 2500;

    TableStyle style = TableStyle::Text;
    bool withStack = false;
};

/// The working set, oldest first, such as "(0, 0) (0, 1)".
std::string workingSetInWords(const Player& player);

/// A line for each step. Stops early if the stream fails. Throws Error past the limit.
void writeStepTable(const RunExcerpt& run, const TableOptions& options, std::ostream& out,
                    Progress progress = {});

struct GifOptions {
    static constexpr double slowest = 0.2;
    /// Browsers slow a GIF down that is any faster.
    static constexpr double fastest = 50;

    FrameOptions frames;
    std::optional<double>
        framesPerSecond; ///< By default slow enough to read, and over in about half a minute.
};

/// An animation of a run on `design` that loops. A long run shows every so many steps. Throws Error.
void saveRunAsGif(const std::filesystem::path& path, DesignView design, const RunExcerpt& run,
                  const GifOptions& options, Progress progress = {});

} // namespace mazewright
