#pragma once

#include "core/picture/colours.h"

namespace mazewright {

/// The start is the one green mark and the goal the one red mark, in a room or outside its gap. Gaps in the
/// border stand in for what has no mark.
Markers endsOf(const Proposal& proposal, const ColourAt& colourAt);

} // namespace mazewright
