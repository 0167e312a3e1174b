#pragma once

#include "core/picture/picture_reading.h"

#include <QImage>

#include <filesystem>

// Pictures that come in.
namespace mazewright {

/// Whether the name ends as that of a PNG, JPEG, BMP, GIF or SVG file does.
bool namesImage(const std::filesystem::path& path);
/// Throws Error for a file that is no image, is cut off, or is huge.
QImage loadImage(const std::filesystem::path& path);
/// The same, but an SVG is drawn large enough for its walls to be read, whatever size it asks for.
QImage loadPicture(const std::filesystem::path& path);

/// Walls may be dark on light, or light on dark. Nothing if it is no clean picture of a maze or a level.
std::optional<PictureReading> readPicture(const QImage& image, Progress progress = {});

} // namespace mazewright
