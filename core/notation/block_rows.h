#pragma once

#include "core/io/write_options.h"

#include <iosfwd>

namespace mazewright {

/// Whether it is a maze that `blocks` shows in its usual symbols with nothing to remark on.
bool isPlainInBlocks(const Design& design, const Format& format, const WriteOptions& options);

/// What a DesignWriter gives for such a maze, without first building a level of four times its size.
void writeBlockRows(const Maze& maze, std::ostream& out, Progress progress = {});

} // namespace mazewright
