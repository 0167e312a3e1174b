#pragma once

#include "ui/paint/board_view.h"

#include <QImage>

// For painters that write pixels themselves.

namespace mazewright {

/// Only an export can have colours that show through.
inline QImage::Format pixelFormatFor(Medium medium)
{
    return medium == Medium::Editor ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
}

/// Premultiplied, as their images are.
inline QRgb pixelValue(const QColor& colour)
{
    return qPremultiply(colour.rgba());
}

/// `weight` out of 256 of the way from one pixel to another.
inline QRgb blend(QRgb from, QRgb to, unsigned weight)
{
    constexpr unsigned twoChannels = 0x00FF00FF;
    const auto mix = [weight](QRgb a, QRgb b) {
        return (a & twoChannels) * (256 - weight) + (b & twoChannels) * weight;
    };
    return ((mix(from, to) >> 8U) & twoChannels) | (mix(from >> 8U, to >> 8U) & ~twoChannels);
}

} // namespace mazewright
