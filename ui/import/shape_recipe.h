#pragma once

#include "ui/import/mask.h"

// From a picture to a maze that is ready to be carved, as the window and the command line both do it.
namespace mazewright {

enum class PictureRole : std::uint8_t {
    Rooms,         ///< Its dark parts are the maze, in whole rooms.
    SmoothOutline, ///< The same, with the rooms bent to follow their true outline.
    Solution,      ///< The maze is a whole grid, and solving it draws them.
};

struct ShapeRecipe {
    QImage mask;
    PictureRole role = PictureRole::Rooms;
    const TilingKind* grid = &square_tiling::entry;
    Size size;
    std::optional<int> joinedLines; ///< For text whose letters are to be joined: how many lines it has.
    std::uint64_t seed = 0;
};

struct ShapedBlank {
    Maze maze;
    std::optional<double> covered; ///< Of a hidden picture: the share of it that the solution draws.
};

/// Throws Error past the limits, or if nothing is dark.
ShapedBlank blankFrom(const ShapeRecipe& recipe, Progress progress);

/// Under this share, whole parts of a hidden picture are missing.
inline constexpr double wellCovered = 0.85;

} // namespace mazewright
