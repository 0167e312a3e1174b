#pragma once

#include <QImage>

#include <functional>

class QPainter;

namespace mazewright {

/// Paints every pixel of `band`, whose top left one is `corner` on the device. It runs on several threads.
using PaintBand = std::function<void(QImage& band, QPoint corner)>;

/// Covers `target`, in the device's pixels, with images that are painted side by side on the machine's cores.
void paintInBands(QPainter& painter, const QRect& target, QImage::Format format, const PaintBand& paint);

} // namespace mazewright
