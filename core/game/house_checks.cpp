#include "core/game/check_parts.h"
#include "core/level/links.h"
#include "core/level/painting.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

bool checkHouseLinks(const Level& level, House house, ProblemList& problems)
{
    const Fix corridor = levelFix("Draw the Corridor", [ring = house.ring()](Level& target) {
        const Rect row =
            Rect::at({ring.top - 1, ring.left - 1}, {1, ring.size().cols + 2}).intersected(target.bounds());
        for (const Cell cell : row) {
            if (!target.isFloor(cell))
                paintTile(target, cell, Brush::Empty);
        }
        if (!row.empty()) {
            makeNode(target, row.topLeft());
            makeNode(target, row.bottomRight());
        }
    });
    const auto [left, right] = houseLinksOf(level, house);
    if (!left || !right) {
        problems.add({"house-not-connected", Severity::Error, house.door,
                      concat("The house door at ", house.door, " has no node ", left ? "right" : "left",
                             " of it on the row above: the game crashes at load."),
                      corridor});
    } else if (nodeToward(level, *left, Direction::East) != right) {
        problems.add({"house-off-row", Severity::Warning, house.door,
                      concat("No corridor runs along the row above the house door at ", house.door,
                             ": ghosts walk through walls to get in and out."),
                      corridor});
    }
    return left && right;
}

} // namespace

bool checkHouse(const Level& level, ProblemList& problems)
{
    const auto house = findHouse(level);
    if (!house) {
        const Fix build = levelFix("Build the House", [](Level& target) { placeHouse(target, stockHouse); });
        problems.add({"no-house",
                      Severity::Error,
                      {},
                      "There is no ghost house with a \"=\" door: the game crashes at load.",
                      level.size() == gameWindow ? std::optional(build) : std::nullopt});
        return false;
    }
    if (houseWithDoorUnderneath(level)) {
        problems.add({"house-turned", Severity::Error, house->door,
                      concat("The house door at ", house->door,
                             " is underneath, and the game lets ghosts out only at the top."),
                      levelFix("Move the Door to the Top", moveDoorToTop)});
        return false;
    }
    if (level.tile(house->door.toward(Direction::South)) == House::doorTile) {
        problems.add({"house-turned", Severity::Error, house->door,
                      concat("The house at ", house->door,
                             " lies on its side, and the game has it only upright. Rotate it back.")});
        return false;
    }
    const Rect ring = house->ring().intersected(level.bounds());
    if (const auto floor = std::ranges::find_if(ring, [&level](Cell cell) { return level.isFloor(cell); });
        floor != ring.end()) {
        const bool hasPellets =
            std::ranges::any_of(ring, [&level](Cell cell) { return hasPellet(level, cell); });
        problems.add({"house-broken", hasPellets ? Severity::Error : Severity::Warning, *floor,
                      concat(hasPellets ? "There are pellets inside the house at "
                                        : "A corridor runs into the house at ",
                             *floor, ", where the ghosts wait."),
                      levelFix("Wall Up the House", [ring](Level& target) {
                          for (const Cell cell : ring)
                              paintTile(target, cell, Brush::Wall);
                      })});
    }
    return checkHouseLinks(level, *house, problems);
}

} // namespace mazewright
