#pragma once

#include "core/picture/proposals.h"

#include <functional>

// A reading is made in two tones. The colours may say that it is wrong.
namespace mazewright {

/// Takes any pixel of the upright picture.
using ColourAt = std::function<Colour(Cell)>;

enum class Hue : std::uint8_t { Other, Green, Red };

/// Our own badges, teal and vermilion, are green and red too.
Hue hueOf(Colour colour);

/// Whether a green or red mark is so large that it covers a side of its room. A room that is simply filled
/// with the colour has its walls drawn over that.
bool aMarkHidesAWall(const Proposal& proposal, const ColourAt& colourAt);

/// Whether most walls have no colour and some have a strong one. Those are marks, or a drawn solution.
bool takesMarksForWalls(const Proposal& proposal, const ColourAt& colourAt);

} // namespace mazewright
