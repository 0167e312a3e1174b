#pragma once

#include <string>

// The picture that a Tiled map takes its tiles from. Core has no library for PNG, and this needs little of
// it.

namespace mazewright::tmx {

inline constexpr int usualTileSize = 16;

/// A PNG of a white tile with a dark one on its right, each of `size` pixels a side.
std::string tilePicture(int size);
std::string base64Of(std::string_view bytes);

} // namespace mazewright::tmx
