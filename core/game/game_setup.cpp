#include "core/game/game_setup.h"

#include "core/level/links.h"

namespace mazewright {

HouseLinks houseLinksOf(const Level& level, House house)
{
    const auto nearest = [&level](Cell cell, Direction way) -> std::optional<Cell> {
        for (; level.contains(cell); cell = cell.toward(way)) {
            if (level.isNode(cell))
                return cell;
        }
        return std::nullopt;
    };
    return {nearest(house.porch(), Direction::West),
            nearest(house.porch().toward(Direction::East), Direction::East)};
}

std::optional<Cell> playerStartOf(const Level& level)
{
    if (level.markers().start)
        return level.markers().start;
    constexpr Cell usualStart{26, 15};
    const auto cost = [&](Cell node) {
        // The player appears halfway to the node on the left, so there had better be one.
        const int penalty = nodeToward(level, node, Direction::West) ? 0 : Level::maxSide;
        return penalty + std::abs(node.row - usualStart.row) + std::abs(node.col - usualStart.col);
    };
    std::optional<Cell> best;
    for (const Cell cell : level.bounds().intersected(Rect::at({}, gameWindow))) {
        if (level.isNode(cell) && (!best || cost(cell) < cost(*best)))
            best = cell;
    }
    return best;
}

Point playerAppearsAt(const Level& level, Cell start)
{
    double left = nodeToward(level, start, Direction::West).value_or(start).col;
    // The game puts a node of its own above the middle of the door.
    const auto house = findHouse(level, level.bounds().intersected(Rect::at({}, gameWindow)));
    if (house && houseLinksOf(level, *house).right == start)
        left = house->door.col + 0.5;
    return {(left + start.col) / 2 + 0.5, start.row + 0.5};
}

Route routeOfPlayer(const Design& design)
{
    Route route = routeOf(design);
    if (const Level* level = pacmanLevelIn(design); level != nullptr && isMeantForGame(*level))
        route.start = playerStartOf(*level);
    return route;
}

GameSetup setupOf(const Level& level)
{
    const std::optional<House> house = findHouse(level);
    return {playerStartOf(level), level.markers().portals, level.markers().ghostBars, house,
            house ? houseLinksOf(level, *house) : HouseLinks{}};
}

bool isMeantForGame(const Level& level)
{
    return level.dialect().hasPaths() && (level.dialect().wallPictures || level.size() == gameWindow);
}

} // namespace mazewright
