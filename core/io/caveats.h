#pragma once

#include "core/io/writing.h"

namespace mazewright {

/// All that the user should know before the design is written to `path`, which is empty while it is not
/// known. Where a reader could be in doubt, it writes the text and reads it back to see.
Caveats caveatsOf(const DesignWriter& writer, const std::filesystem::path& path, Progress progress = {});

/// The first opening in the outer border: of a maze the room behind it, of a level the tile.
std::optional<Cell> firstOpening(const Design& design);

/// The objection of the mms simulator, for the formats that it reads.
std::optional<std::string> objectionOfMms(const Design& design, const std::filesystem::path& path);

} // namespace mazewright
