#pragma once

#include "core/generate/generator.h"

namespace mazewright {

/// Bridges that are scattered at random leave no place for another at about a quarter of the rooms.
inline constexpr double mostBridges = 0.25;
/// Past this a bridge is smaller than a pixel on any screen or page.
inline constexpr std::int64_t mostRoomsForBridges = 1'000'000;

/// Throws Error if the options ask for bridges that the maze cannot have.
void checkBridges(const Maze& maze, const GenerateOptions& options);

/// Those that Generate leaves as they are: with a locked passage, or reaching out of `area`.
std::vector<Bridge> lastingBridges(const Maze& maze, Rect area);

/// The share, in whole percent, at which Generate would replace the bridges that it does not keep.
double shareOfLooseBridges(const Maze& maze);

/// How many bridges that share asks for.
std::int64_t bridgesWanted(const Maze& maze, double share, Rect area);

/// Adds to the lasting bridges, for a generator to carve round. Closes the walls that it will
/// carve anew.
void scatterBridges(Maze& maze, const GenerateOptions& options, Rect area, Progress progress);

} // namespace mazewright
