#include "core/model/bridges.h"

#include "core/model/words.h"

#include <algorithm>

namespace mazewright {
namespace {

template <class Holds>
bool onAnySide(Holds holds)
{
    return std::ranges::any_of(allDirections, holds);
}

} // namespace

std::string toText(Over over)
{
    return over == Over::NorthSouth ? "north-south" : "east-west";
}

Over crosswise(Over over)
{
    return over == Over::NorthSouth ? Over::EastWest : Over::NorthSouth;
}

std::optional<Bridge> bridgeAt(std::span<const Bridge> bridges, Cell room)
{
    const auto found = std::ranges::lower_bound(bridges, room, {}, &Bridge::room);
    return found != bridges.end() && found->room == room ? std::optional(*found) : std::nullopt;
}

std::span<const Bridge> bridgesInRows(std::span<const Bridge> bridges, Rect area)
{
    const auto firstFrom = [bridges](int row) {
        return std::ranges::lower_bound(bridges, Cell{row, 0}, {}, &Bridge::room);
    };
    return {firstFrom(area.top), firstFrom(std::max(area.top, area.bottom))};
}

bool passesUnder(std::span<const Bridge> bridges, Cell room, Cell neighbor)
{
    const std::optional<Bridge> bridge = bridgeAt(bridges, room);
    const std::optional<Direction> way = bridge ? directionBetween(room, neighbor) : std::nullopt;
    return way && bridge->leadsUnder(*way);
}

std::optional<std::string> whyNoBridgeAt(const Maze& maze, Cell room)
{
    if (!maze.tiling().isSquare())
        return whyNotSquare(maze.tiling(), "a bridge");
    if (!maze.isRoom(room) || onAnySide([&](Direction side) { return !maze.isRoom(room.toward(side)); }))
        return "a bridge needs a room on each of its four sides";
    if (onAnySide([&](Direction side) { return isBridge(maze, room.toward(side)); }))
        return "two bridges cannot stand side by side; leave a room between them";
    if (onAnySide([&](Direction side) { return maze.isLocked({room, side}) && !maze.isOpen({room, side}); }))
        return "a bridge is open on all four sides, and one of this room's walls is locked";
    const Markers& markers = maze.markers();
    if (room == markers.start || std::ranges::binary_search(markers.goals, room) ||
        std::ranges::any_of(markers.portals,
                            [room](Portal ends) { return ends.a == room || ends.b == room; }))
        return "a bridge cannot share its room with the start, a goal or a portal";
    return std::nullopt;
}

void cycleBridge(Maze& maze, Cell room)
{
    if (const auto reason = whyNoBridgeAt(maze, room))
        throw Error(*reason);
    std::vector<Bridge> bridges = maze.markers().bridges;
    const std::optional<Bridge> old = bridgeAt(bridges, room);
    std::erase_if(bridges, [room](Bridge bridge) { return bridge.room == room; });
    const bool isTakenAway = old && old->over == Over::EastWest;
    if (!isTakenAway)
        bridges.push_back({room, old ? Over::EastWest : Over::NorthSouth});
    for (const Direction side : allDirections) {
        const bool isWalledUp = isTakenAway && old->leadsUnder(side) && !maze.isLocked({room, side});
        maze.setOpen({room, side}, !isWalledUp);
    }
    setMarker(maze, &Markers::bridges, std::move(bridges));
}

void dropBrokenBridges(Maze& maze, Rect area)
{
    std::vector<Cell> broken;
    for (const Bridge& bridge : bridgesInRows(maze.markers().bridges, area)) {
        const Cell room = bridge.room;
        if (whyNoBridgeAt(maze, room) ||
            onAnySide([&](Direction side) { return !maze.isOpen({room, side}); }))
            broken.push_back(room);
    }
    if (broken.empty())
        return;
    std::vector<Bridge> bridges = maze.markers().bridges;
    std::erase_if(bridges,
                  [&broken](Bridge bridge) { return std::ranges::binary_search(broken, bridge.room); });
    setMarker(maze, &Markers::bridges, std::move(bridges));
}

} // namespace mazewright
