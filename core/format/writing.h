#pragma once

#include "core/convert/conversion.h"
#include "core/format/format.h"
#include "core/format/saving.h"

namespace mazewright {

/// A design made ready for one format: converted if the format is for the other kind, or has other symbols.
/// It refers to the design.
class DesignWriter {
public:
    /// `pitch` is for a maze that becomes a level. Throws Error if the result would be past the limits.
    DesignWriter(const Design& design, const Format& format, int pitch = defaultPitch,
                 Progress progress = {});

    [[nodiscard]] const Design& original() const { return original_; }
    /// What the file is to hold.
    [[nodiscard]] const Design& written() const { return converted_ ? *converted_ : original_; }
    [[nodiscard]] const Format& format() const { return format_; }
    /// What converting has changed. caveatsOf() gives the whole story.
    [[nodiscard]] const Caveats& changes() const { return changes_; }

    void write(std::ostream& out, Progress progress = {}) const;
    /// The file at `path`, and those that belong beside it. They refer to this writer.
    [[nodiscard]] std::vector<OutputFile> files(const std::filesystem::path& path,
                                                Progress progress = {}) const;

private:
    const Design& original_;
    const Format& format_;
    Caveats changes_;
    std::optional<Design> converted_;
};

std::string toText(const Design& design, const Format& format, int pitch = defaultPitch);

/// The format that keeps most of the design: `maze`, or the one that a level's symbols belong to.
const Format& nativeFormat(const Design& design);

/// The format that a file name asks for. Where several share its extension `preferred` wins, if it is one.
const Format* formatForPath(const std::filesystem::path& path, const Format* preferred);

} // namespace mazewright
