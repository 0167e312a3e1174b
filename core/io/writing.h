#pragma once

#include "core/disk/saving.h"
#include "core/io/write_options.h"

namespace mazewright {

/// A design made ready for one format: converted if the format is for the other kind, or has other symbols.
/// It refers to the design.
class DesignWriter {
public:
    /// Throws Error if the options do not suit the format, or the result would be past the limits.
    DesignWriter(const Design& design, const Format& format, const WriteOptions& options = {},
                 Progress progress = {});

    [[nodiscard]] const Design& original() const { return original_; }
    /// What the file is to hold.
    [[nodiscard]] const Design& written() const { return converted_ ? *converted_ : original_; }
    [[nodiscard]] const Format& format() const { return format_; }
    /// What converting has changed. caveatsOf() gives the whole story.
    [[nodiscard]] const Caveats& changes() const { return changes_; }
    /// Whether a level's items go into the file, as far as its legend has them.
    [[nodiscard]] bool carriesItems() const { return carriesItems_; }

    void write(std::ostream& out, Progress progress = {}) const;
    /// The file at `path`, and those that belong beside it. They refer to this writer.
    [[nodiscard]] std::vector<OutputFile> files(const std::filesystem::path& path,
                                                Progress progress = {}) const;

private:
    std::optional<Design> convertedFor(const Maze& drawn, const WriteOptions& options, Progress progress);
    std::optional<Design> convertedFor(const Level& level, const WriteOptions& options, Progress progress);
    [[nodiscard]] Legend checkedLegend(const WriteOptions& options) const;
    void drawSolution(const WriteOptions& options, Progress progress);

    const Design& original_;
    const Format& format_;
    Caveats changes_;
    std::optional<Design> converted_;
    std::optional<std::vector<Cell>> way_; ///< To be drawn into a maze.
    bool carriesItems_ = false;
};

std::string toText(const Design& design, const Format& format, const WriteOptions& options = {});

/// The format that keeps most of the design: `maze`, or the one that a level's symbols belong to.
const Format& nativeFormat(DesignView design);

/// The format that a file name asks for. Where several share its extension `preferred` wins, if it is one.
const Format* formatForPath(const std::filesystem::path& path, const Format* preferred);
/// That of the written level's legend, if it is only letters; else the format's.
std::string extensionFor(const DesignWriter& writer);
/// The built-in legend whose files end so, or null.
const Legend* legendForPath(const std::filesystem::path& path);
/// The built-in legends that are no format of their own.
std::vector<const Legend*> gameLegends();

} // namespace mazewright
