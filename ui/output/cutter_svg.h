#pragma once

#include "ui/output/artwork.h"

class QIODevice;

namespace mazewright {

struct Cutting {
    /// In millimetres, and wider than a router's bit for such work.
    static constexpr double greatestKerf = 10;

    /// The width of the cut, in millimetres. Outlines move out by half of it, so that pieces keep their size.
    double kerf = 0;
    bool hasPlate = false;
};

/// Throws Error if the cut would not fit between the walls. `roomWidth` is in millimetres.
void checkKerf(const Design& design, const Look& look, double kerf, double roomWidth);

/// The outlines of a maze's walls, as closed paths in millimetres, which `roomWidth` is in too. Qt's own
/// SVG writer closes no path. With a kerf or a plate, each part is a layer. Throws Error for a level.
void writeCutterSvg(QIODevice& device, const Design& design, const Look& look, const Cutting& cutting,
                    double roomWidth, Progress progress);

} // namespace mazewright
