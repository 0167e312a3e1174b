#pragma once

#include "ui/output/solid_mesh.h"

class QIODevice;

namespace mazewright {

/// In the binary form, which is a fifth the size of the text.
void writeStl(QIODevice& device, const std::vector<Facet>& facets);

} // namespace mazewright
