#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"

namespace mazewright {

struct BookOptions {
    /// A thousand pages are more than can be bound.
    static constexpr int mostMazes = 500;

    int count = 20;                                 ///< To generate.
    const TilingKind* grid = &square_tiling::entry; ///< Null for each in turn.
    std::uint64_t seed = 0;
    Point space{180, 240}; ///< For one maze on the page, in millimetres.
};

struct BookMaze {
    Design design;
    std::int64_t effort = 0;
};

/// With entrances, where it has outer walls for them. Throws Error if it has no solution.
BookMaze ownBookMaze(Design design, Progress progress = {});

/// Generates mazes from small and easy to large and hard, and puts them and `own` in order of effort.
std::vector<BookMaze> planBook(const BookOptions& options, std::vector<BookMaze> own, Progress progress = {});

} // namespace mazewright
