#include "core/edit/letters.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace mazewright {
namespace {

struct Island {
    std::vector<Cell> rooms;
    Box centres;
};

std::vector<Island> islandsFromTheLeft(const Maze& maze)
{
    const Tiling& tiling = maze.tiling();
    std::vector<Island> islands;
    Grid<Code> seen(maze.size());
    for (const Cell first : maze.bounds()) {
        if (maze.isSolid(first) || std::exchange(seen[first], Code{1}) != Code{})
            continue;
        Island& island = islands.emplace_back(Island{{first}, Box::round(tiling.centreOf(first), 0)});
        for (std::size_t next = 0; next < island.rooms.size(); ++next) {
            const Cell room = island.rooms[next];
            island.centres = island.centres.united(Box::round(tiling.centreOf(room), 0));
            for (const Side side : tiling.sidesOf(room)) {
                if (const Cell other = tiling.across(room, side);
                    maze.isRoom(other) && std::exchange(seen[other], Code{1}) == Code{})
                    island.rooms.push_back(other);
            }
        }
        std::ranges::sort(island.rooms);
    }
    std::ranges::stable_sort(islands, {}, [](const Island& island) { return island.centres.low.x; });
    return islands;
}

/// Makes rooms of the solid cells on a short way between the two, as near to `wanted` as it can.
void joinWithBar(Maze& maze, const Island& from, const Island& to, Point wanted)
{
    // A bar may be a room longer to lie five rooms nearer.
    constexpr double costOfDistance = 0.2;
    const Tiling& tiling = maze.tiling();
    std::map<Cell, Cell> cameFrom;
    std::multimap<double, std::pair<Cell, Cell>> pending;
    for (const Cell room : from.rooms)
        pending.insert({costOfDistance * distanceBetween(tiling.centreOf(room), wanted), {room, room}});

    for (; !pending.empty(); pending.erase(pending.begin())) {
        auto [cell, before] = pending.begin()->second;
        if (!cameFrom.insert({cell, before}).second)
            continue;
        if (std::ranges::binary_search(to.rooms, cell)) {
            for (; cell != cameFrom[cell]; cell = cameFrom[cell])
                maze.setSolid(cell, false);
            return;
        }
        for (const Side side : tiling.sidesOf(cell)) {
            if (const Cell next = tiling.across(cell, side);
                tiling.contains(next) && !cameFrom.contains(next))
                pending.insert({pending.begin()->first + 1, {next, cell}});
        }
    }
}

/// Whether most of the narrower lies above or below the other.
bool areOneLetter(const Island& left, const Island& right)
{
    const double shared = std::min(left.centres.high.x, right.centres.high.x) - right.centres.low.x;
    const double narrower =
        std::min(left.centres.high.x - left.centres.low.x, right.centres.high.x - right.centres.low.x);
    return 2 * shared >= narrower;
}

/// Joins the islands of one line, and returns its letters from the left.
std::vector<Island> joinLine(Maze& maze, std::vector<Island> islands)
{
    std::vector<Island> letters;
    for (Island& island : islands) {
        if (letters.empty() || !areOneLetter(letters.back(), island)) {
            letters.push_back(std::move(island));
            continue;
        }
        // From here on the larger part stands for the letter, so that no way leads through a dot.
        if (island.rooms.size() > letters.back().rooms.size())
            std::swap(island, letters.back());
        joinWithBar(maze, island, letters.back(), island.centres.middle());
    }

    for (std::size_t next = 1; next < letters.size(); ++next) {
        const Box left = letters[next - 1].centres;
        const Box right = letters[next].centres;
        // Not at the very foot or top, where it would make "il" a U.
        const double level = std::lerp(std::max(left.low.y, right.low.y), std::min(left.high.y, right.high.y),
                                       next % 2 == 1 ? 0.75 : 0.25);
        joinWithBar(maze, letters[next - 1], letters[next], {left.high.x, level});
    }
    return letters;
}

/// Lines have equal heights. One without an island is left out.
std::map<int, std::vector<Island>> islandsByLine(const Maze& maze, int lines)
{
    std::map<int, std::vector<Island>> byLine;
    for (Island& island : islandsFromTheLeft(maze)) {
        const double share = island.centres.middle().y / maze.tiling().extent().high.y;
        byLine[static_cast<int>(share * lines)].push_back(std::move(island));
    }
    return byLine;
}

} // namespace

void joinLetters(Maze& maze, int lines)
{
    std::optional<Island> first;
    std::optional<Island> last;
    bool runsRight = false;
    for (auto& [number, islands] : islandsByLine(maze, lines)) {
        std::vector<Island> letters = joinLine(maze, std::move(islands));
        runsRight = !runsRight;
        if (!runsRight)
            std::ranges::reverse(letters);
        if (last)
            joinWithBar(maze, *last, letters.front(), last->centres.middle());
        else
            first = letters.front();
        last = letters.back();
    }
    if (!first || !last)
        return;

    const auto leftToRight = [&maze](Cell a, Cell b) {
        const Point step = maze.tiling().centreOf(b) - maze.tiling().centreOf(a);
        return std::abs(step.x) > hair ? step.x > 0 : step.y > 0;
    };
    maze.setMarkers({.start = std::ranges::min(first->rooms, leftToRight),
                     .goals = {runsRight ? std::ranges::max(last->rooms, leftToRight)
                                         : std::ranges::min(last->rooms, leftToRight)}});
}

} // namespace mazewright
