#pragma once

#include "core/picture/ink.h"

namespace mazewright {

/// A part of a picture that may be a maze.
struct Site {
    Rect box;
    bool isInset = false; ///< Whether it lies within a larger drawing, of which it may be a mere piece.
};

/// The likeliest first.
std::vector<Site> sitesIn(const Ink& ink, Progress progress);

/// Both are empty where there is no ink.
Rect boxOfLargestFigure(const Ink& ink, Progress progress);
Rect boxOfAllInk(const Ink& ink, Progress progress);

} // namespace mazewright
