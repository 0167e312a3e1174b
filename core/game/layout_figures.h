#pragma once

#include "core/model/design.h"

namespace mazewright {

/// How many ways out a level gives a player who is chased. Tiles join their four neighbours, and portals
/// nothing.
struct LayoutFigures {
    int junctions = 0; ///< Tiles with three or four ways on.
    int loops = 0;
    int longestCorridor = 0; ///< In steps from one junction to the next, round bends.
    int largestIsland = 0;   ///< In tiles, of the walls that are neither the house nor joined to the border.
    int deadEnds = 0;        ///< Tunnel mouths aside.
    int parts = 0;
};

LayoutFigures figuresOf(const Level& level);

/// Those of the game's own two levels, which are the arcade's.
inline constexpr std::array<LayoutFigures, 2> stockFigures{{{34, 20, 16, 26, 0, 1}, {36, 19, 17, 32, 0, 1}}};
/// The poorer of the two, figure by figure.
inline constexpr LayoutFigures arcadeBounds{34, 19, 17, 32, 0, 1};

bool isWithinArcadeBounds(const LayoutFigures& figures);

} // namespace mazewright
