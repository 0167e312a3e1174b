#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

#include <QImage>

// Shapes for mazes, from pictures. Dark pixels are rooms.
namespace mazewright {

struct MaskOptions {
    static constexpr int midGrey = 128;

    int threshold = midGrey; ///< Anything darker belongs to the shape.
    bool fills = false;      ///< Whether all that it encloses does too.
    bool crops = false;

    friend bool operator==(const MaskOptions&, const MaskOptions&) = default;
};

/// The shape in a picture, dark on light. On transparency, any colour but white belongs to it.
QImage shapeIn(const QImage& picture, const MaskOptions& options);

/// Stretched to that size, with white for what was transparent.
QImage fittedOnWhite(const QImage& mask, QSize size);

/// The picture without its pale margins.
QImage withoutMargins(const QImage& picture);

/// The size in rooms: about a room a pixel, or in the image's proportions if one side is given.
Size maskSize(const QImage& mask, const TilingKind& kind, std::optional<int> rows, std::optional<int> cols);
/// How many rows it takes for the image to be about that many rooms high.
int rowsForHeight(const QImage& mask, const TilingKind& kind, int height);
/// Transparent pixels count as white. Throws Error past the limits, or if nothing is dark.
Maze mazeFromMask(const QImage& mask, const TilingKind& kind, Size size);

struct HiddenPicture {
    Maze maze;          ///< Blank but for its locked route.
    double covered = 0; ///< The share of the dark rooms that lie on the route.
};
/// A whole grid whose solution will draw the mask. Throws Error past the limits, or if nothing is dark.
HiddenPicture mazeHiding(const QImage& mask, const TilingKind& kind, Size size, std::uint64_t seed,
                         Progress progress);
/// With a pale border, so that wrong turnings surround the picture.
QImage withMargins(const QImage& mask);
/// The solid rooms of a maze, dark on light.
QImage maskOfSolidRooms(const Maze& maze);

} // namespace mazewright
