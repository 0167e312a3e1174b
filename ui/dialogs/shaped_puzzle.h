#pragma once

#include "core/solve/effort.h"
#include "ui/import/shape_recipe.h"

// What the Shape or Name dialog makes: a finished maze that fills a page.
namespace mazewright {

enum class PuzzleKind : std::uint8_t { Shape, HiddenPicture, Bridges };

struct ShapedPuzzle {
    Design design;
    std::int64_t regions = 0;
    std::optional<double> covered; ///< Of a hidden picture.
};

/// All that decides it.
struct PuzzleRecipe {
    PuzzleKind kind = PuzzleKind::Shape;
    std::function<QImage()> mask; ///< Not called for bridges.
    const TilingKind* grid = &square_tiling::entry;
    std::optional<int> rows; ///< Without them, as many as fit the usual paper, or text needs.
    double roomWidth = 0;    ///< In millimetres. With bridges, of a corridor.
    bool isSmooth = true;
    std::optional<int> lines; ///< If the mask is text.
    bool joinsLetters = false;
    double bridges = 0;
    std::optional<Difficulty> difficulty;
    std::uint64_t seed = 0;

    /// Throws Error.
    [[nodiscard]] ShapedPuzzle make(Progress progress) const;
};

/// The maze unsolved, and beside or under it solved.
QImage puzzleAndAnswer(const Design& design, Progress progress);

/// A small example of that kind, `side` pixels square.
QImage exampleOf(PuzzleKind kind, int side);

} // namespace mazewright
