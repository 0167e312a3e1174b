#pragma once

#include "core/model/design.h"

// The one legend of a set of levels.
namespace mazewright {

/// Takes into `shared` what was added to or changed in one level's legend, from `before` to `after`. Other
/// levels may have done so meanwhile. Returns the symbols that one of those has given another meaning, which
/// stays.
std::vector<std::string> mergeLegend(Legend& shared, const Legend& before, const Legend& after);

/// Gives all the levels one legend: `given`, or else that of the first, with whatever they add to it. So a
/// symbol, or the number that stands for it, means the same in each.
void shareOneLegend(std::span<Design> designs, std::optional<Legend> given);

} // namespace mazewright
