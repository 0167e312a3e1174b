#pragma once

#include "core/model/design.h"

#include <QFont>
#include <QImage>

#include <filesystem>

// Shapes for mazes, from pictures and from text. Dark pixels are rooms.
namespace mazewright {

/// Throws Error for a file that is no image, or a huge one.
QImage loadMask(const std::filesystem::path& path);

/// The text in black on white. With `joined`, a bar along its foot makes one shape of it. Throws
/// Error if the text is too long.
QImage textMask(const QString& text, const QFont& font, bool joined);

/// The size in rooms: about a room a pixel, or in the image's proportions if one side is given.
Size maskSize(const QImage& mask, const TilingKind& kind, std::optional<int> rows, std::optional<int> cols);
/// How many rows it takes for the image to be about that many rooms high.
int rowsForHeight(const QImage& mask, const TilingKind& kind, int height);
/// Transparent pixels count as white. Throws Error past the limits, or if nothing is dark.
Design mazeFromMask(const QImage& mask, const TilingKind& kind, Size size);

} // namespace mazewright
