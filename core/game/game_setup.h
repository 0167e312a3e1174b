#pragma once

#include "core/level/house.h"
#include "core/solve/route.h"

#include <array>

namespace mazewright {

/// The nearest nodes either side of the house door, on the row above it.
struct HouseLinks {
    std::optional<Cell> left;
    std::optional<Cell> right;

    friend bool operator==(const HouseLinks&, const HouseLinks&) = default;
};

HouseLinks houseLinksOf(const Level& level, House house);

/// The start marker, or else the node nearest to where the game's own levels start.
std::optional<Cell> playerStartOf(const Level& level);

/// Where a player starts and may end. A level for the game starts where the game would.
Route routeOfPlayer(const Design& design);

/// The middle of the player when play begins: halfway from the start to the next node on its left, if there
/// is one.
Point playerAppearsAt(const Level& level, Cell start);

/// Rows of the game's window that it draws something else over.
struct CoveredRows {
    Rect tiles;
    std::string_view cover;
};
inline constexpr std::array coveredRows{CoveredRows{Rect::at({0, 0}, {3, gameWindow.cols}), "score"},
                                        CoveredRows{Rect::at({34, 0}, {2, gameWindow.cols}), "lives"}};

/// What the game must be told of a level, since it does not see it in the grid. A subclass of its MazeBase
/// says it.
struct GameSetup {
    std::optional<Cell> start;
    std::vector<Portal> portals;
    std::vector<GhostBar> ghostBars;
    std::optional<House> house;
    HouseLinks links;

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

GameSetup setupOf(const Level& level);

/// Whether the level shows signs of being meant for the finished game, not the tutorial's early chapters.
bool isMeantForGame(const Level& level);

} // namespace mazewright
