#include "core/collection/ages.h"

#include <algorithm>
#include <cmath>

namespace mazewright {
namespace {

/// `share` runs from 0 to 1. Square roots are exact on every system, as std::pow is not.
MazeAim aimAt(double share, int fewestRooms, int mostRooms)
{
    const double side = std::sqrt(fewestRooms) + share * (std::sqrt(mostRooms) - std::sqrt(fewestRooms));
    // From about the median of plain backtracker mazes to well over their 95th percentile.
    const double effortPerRoom = 0.6 + share * 0.45;
    return {static_cast<int>(std::lround(side * side)), std::llround(side * side * effortPerRoom)};
}

} // namespace

std::optional<Ages> agesNamed(std::string_view id)
{
    for (const AgeGroup& group : ageGroups) {
        if (group.id == id)
            return group.ages;
    }
    return std::nullopt;
}

MazeAim aimOf(Ages ages, int number, int count, int mostRooms)
{
    constexpr double longestStep = 0.085;
    const AgeGroup& group = groupOf(ages);
    const double step = std::min(longestStep, 1.0 / std::max(1, count - 1));
    return aimAt(number * step, group.fewestRooms, std::min(mostRooms, group.mostRooms));
}

int starsFor(std::int64_t effort, std::optional<Ages> ages)
{
    constexpr std::array<std::int64_t, 4> ofAnyMaze{50, 150, 400, 1000};
    int stars = 1;
    for (std::size_t step = 0; step < ofAnyMaze.size(); ++step) {
        const double share = static_cast<double>(step + 1) / 5;
        const std::int64_t least =
            ages ? aimAt(share, groupOf(*ages).fewestRooms, groupOf(*ages).mostRooms).effort
                 : ofAnyMaze[step];
        stars += static_cast<int>(effort >= least);
    }
    return stars;
}

} // namespace mazewright
