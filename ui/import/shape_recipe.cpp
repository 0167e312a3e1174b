#include "ui/import/shape_recipe.h"

#include "core/edit/letters.h"
#include "ui/import/smooth_mask.h"

namespace mazewright {

ShapedBlank blankFrom(const ShapeRecipe& recipe, Progress progress)
{
    if (recipe.role == PictureRole::Solution) {
        HiddenPicture hidden = mazeHiding(recipe.mask, *recipe.grid, recipe.size, recipe.seed, progress);
        return {std::move(hidden.maze), hidden.covered};
    }
    if (recipe.role == PictureRole::SmoothOutline)
        return {smoothMazeFromMask(recipe.mask, *recipe.grid, recipe.size, recipe.joinedLines, progress)};
    Maze maze = mazeFromMask(recipe.mask, *recipe.grid, recipe.size);
    if (recipe.joinedLines)
        joinLetters(maze, *recipe.joinedLines);
    return {std::move(maze)};
}

} // namespace mazewright
