#pragma once

#include "core/io/source.h"

// Line art that lacks some of its posts is given them, and then read as any other.
namespace mazewright {

struct MendedDrawing {
    std::string text; ///< Its lines keep their numbers.
    int top = 0;      ///< The line of its top border.
};

/// Whether the text has a drawing with blanks for all its posts, or with none in its border.
bool lacksPosts(const Source& source);
/// Nothing unless it lacks them.
std::optional<MendedDrawing> withPostsMended(const Source& source);

} // namespace mazewright
