#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

// What suits a book's readers. These are our rules of thumb; we know of no standard.
namespace mazewright {

enum class Ages : std::uint8_t { FourToSix, SevenToNine, TenToTwelve, Adult };

struct AgeGroup {
    Ages ages;
    std::string_view id;
    int fewestRooms = 0;
    int mostRooms = 0;            ///< An adult may have more, but is not given more.
    double narrowestCorridor = 0; ///< In millimetres, between the walls.
};

inline constexpr std::array ageGroups{
    AgeGroup{Ages::FourToSix, "4-6", 25, 80, 12}, AgeGroup{Ages::SevenToNine, "7-9", 80, 250, 8},
    AgeGroup{Ages::TenToTwelve, "10-12", 250, 700, 5}, AgeGroup{Ages::Adult, "adult", 700, 2000, 3}};

constexpr const AgeGroup& groupOf(Ages ages)
{
    return ageGroups[static_cast<std::size_t>(ages)];
}
std::optional<Ages> agesNamed(std::string_view id);

/// What one maze of a book should be.
struct MazeAim {
    int rooms = 0;
    std::int64_t effort = 0;
};

/// For maze `number` of `count`, from 0, where the page holds `mostRooms` at most. From one to the next the
/// effort rises by less than a quarter, so a short book does not reach the top of its group.
MazeAim aimOf(Ages ages, int number, int count, int mostRooms);

/// From 1 to 5: among what those readers are given, or else among all mazes that fit a page.
int starsFor(std::int64_t effort, std::optional<Ages> ages);

} // namespace mazewright
