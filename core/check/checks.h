#pragma once

#include "core/check/analysis.h"

namespace mazewright {

/// What is known when the checks begin.
struct Findings {
    DesignView design;
    const Network& network;
    const Analysis& analysis;
    const Rules& rules;
    Progress progress;
};

/// The start, the goals and the portals, and the path between them.
void checkMarkers(const Findings& findings, ProblemList& problems);
/// Cut-off parts and loops, of a maze or of a level without nodes.
void checkRegions(const Findings& findings, ProblemList& problems);
/// Missing nodes, stray pellets and cut-off parts, of a level with nodes.
void checkCorridors(const Level& level, const Findings& findings, ProblemList& problems);
/// Items that cannot be reached, and what the legend's game needs, of a level without nodes.
void checkItems(const Level& level, const Findings& findings, ProblemList& problems);
/// What doors lock out, where a player can get stuck, and keys that are not needed.
void checkDoors(const Level& level, const Findings& findings, ProblemList& problems);

} // namespace mazewright
