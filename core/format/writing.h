#pragma once

#include "core/format/format.h"
#include "core/level/conversion.h"

#include <filesystem>
#include <functional>

namespace mazewright {

/// Converts the design if the format is for the other kind. `pitch` is for a maze that becomes a level.
void writeDesign(const Design& design, const Format& format, std::ostream& out, int pitch = defaultPitch,
                 Progress progress = {});
std::string toText(const Design& design, const Format& format, int pitch = defaultPitch);

/// A file to be written. It may refer to the design that it was made from.
struct OutputFile {
    std::filesystem::path path;
    std::function<void(std::ostream&)> write;
};

/// The file at `path`, and a rotation file if the level has one. All are to be written, or none.
std::vector<OutputFile> filesFor(const Design& design, const Format& format,
                                 const std::filesystem::path& path, int pitch = defaultPitch,
                                 Progress progress = {});

/// The format that keeps most of the design: `maze`, or the one that a level's symbols belong to.
const Format& nativeFormat(const Design& design);

/// What the design has and the format cannot hold, such as "portals".
std::vector<std::string> lossesIn(const Design& design, const Format& format);

/// The format that a file name asks for. Where several share its extension `preferred` wins, if it is one.
const Format* formatForPath(const std::filesystem::path& path, const Format* preferred);

} // namespace mazewright
