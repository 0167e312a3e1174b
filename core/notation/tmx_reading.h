#pragma once

#include "core/io/source.h"

namespace mazewright::tmx {

/// Only in a map with this property is an object of the type "key" or "door" more than an item.
inline constexpr std::string_view keysProperty = "keysAreSpent";

/// Our own maps, also after Tiled has saved them, and those whose tiles are not text, to say so. Any other
/// is a grid of numbers in a text, which `csv` reads.
bool recognises(Source& source);

/// Throws ReadError.
Design read(Source& source);

/// Whether an object of that type is a marker, and no thing.
inline bool isMarkerType(std::string_view type)
{
    return type == "start" || type == "goal" || type == "portal";
}

} // namespace mazewright::tmx
