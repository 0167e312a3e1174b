#pragma once

#include "ui/output/render.h"

// What to tell the user of lines that are too fine to print, or so heavy that they close the doors. It is
// empty if there is nothing to tell.
namespace mazewright {

/// A PNG without a resolution and an SVG without a width are not for paper, so no line of theirs is too fine.
QString warningOnLines(const Design& design, const RenderOptions& options, RenderingKind kind);
/// For pages as a printer has them.
QString warningOnLines(const Design& design, const RenderOptions& options, const QPageLayout& page);
/// For a solid that has been measured already.
QString warningOnSolid(const SolidSize& size, const SolidOptions& options);

/// The narrowest gap that walls of that weight leave, in rooms.
double gapBetweenWalls(const Tiling& tiling, double wallWeight);

} // namespace mazewright
