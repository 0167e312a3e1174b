#pragma once

#include "core/collection/collection.h"

namespace mazewright {

/// Makes one from a seed, or throws Error.
using LevelMaker = std::function<Design(Size rooms, std::uint64_t seed)>;

/// A maze where there is no legend. It refers to both.
LevelMaker makerOf(const LevelRecipe& recipe, const std::optional<Legend>& legend, Progress progress);

struct SetPlan {
    int count = 1;
    Size first;
    Size last; ///< The sizes run evenly from the first to this.
    std::uint64_t seed = 0;
};

struct MadeLevels {
    std::vector<Design> designs;
    std::vector<Size> rooms;
};

/// Each has a longer solution than the one before. Throws Error if the size does not allow so many lengths.
MadeLevels makeRisingLevels(const LevelMaker& make, const SetPlan& plan, Progress progress);
/// The same from a recipe. Arcade levels have no solution, and come as their seeds give them.
MadeLevels makeLevels(const LevelRecipe& recipe, const std::optional<Legend>& legend, const SetPlan& plan,
                      Progress progress);

/// Both ends included.
struct MovesRange {
    std::int64_t least = 0;
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
};
/// One whose solution is in the range, or as near to it as some dozens of tries come.
Design makeLevelWithin(const LevelMaker& make, Size rooms, MovesRange moves, std::uint64_t seed,
                       Progress progress);

} // namespace mazewright
