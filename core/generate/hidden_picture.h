#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

#include <functional>
#include <span>

namespace mazewright {

/// Its rooms are then under a millimetre wide on A3 paper.
inline constexpr int longestSideOfHiddenPicture = 500;

/// Throws Error unless a maze of that grid and size can hide a picture.
void checkHiddenPicture(const TilingKind& kind, Size size);

/// What a room is in the answer.
struct AnswerPart {
    static constexpr Code picture{1};
    static constexpr Code link{
        2}; ///< On a stretch one room wide, which only leads from one part to the next.
};
/// 0 for rooms that are not on the way.
Grid<Code> partsOfAnswer(const Maze& maze, std::span<const Cell> way);

/// Locks a route through a blank maze, from its left edge to its right, that fills the rooms which `isDark`
/// accepts. Whatever is then generated round it has that route for its solution. Returns the share of the
/// dark rooms that it covers. Throws Error if there are none.
double hidePicture(Maze& maze, const std::function<bool(Cell)>& isDark, std::uint64_t seed,
                   Progress progress = {});

} // namespace mazewright
