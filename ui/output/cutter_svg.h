#pragma once

#include "ui/output/artwork.h"

class QIODevice;

namespace mazewright {

/// The outlines of a maze's walls, as closed paths in millimetres, which `roomWidth` is in too. Qt's own
/// SVG writer closes no path. Throws Error for a level.
void writeCutterSvg(QIODevice& device, const Design& design, const Look& look, double roomWidth,
                    Progress progress);

} // namespace mazewright
