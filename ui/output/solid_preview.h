#pragma once

#include "ui/output/render.h"

namespace mazewright {

/// The solid from above at a slant, with the marble at the start if it has one. `pixels` is its longer side.
QImage previewOfSolid(const Design& design, const RenderOptions& options, const SolidSize& size, int pixels,
                      Progress progress = {});

} // namespace mazewright
