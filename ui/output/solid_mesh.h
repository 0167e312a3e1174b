#pragma once

#include "ui/output/solid_size.h"
#include "ui/output/wall_outlines.h"

#include <QVector3D>

#include <array>
#include <vector>

namespace mazewright {

/// Its corners run anticlockwise, seen from outside.
using Facet = std::array<QVector3D, 3>;

/// The skin of the base and its walls, in millimetres from the origin, with z upwards. Every edge belongs to
/// exactly two facets. Throws Error rather than give any other.
std::vector<Facet> meshOf(const Footprint& footprint, const SolidSize& size, Progress progress = {});

} // namespace mazewright
