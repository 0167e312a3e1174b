#include "core/generate/locked_route.h"

#include "core/model/bridges.h"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>
#include <set>
#include <utility>

namespace mazewright {
namespace {

Sides lockedPassagesOf(const Maze& maze, Cell room)
{
    return maze.tiling().sidesOf(room).where([&](Side side) {
        const Edge wall = maze.tiling().wallAt(room, side);
        return maze.isLocked(wall) && maze.isPassage(wall);
    });
}

/// Splits the longest stretch of the route that has no decoy, again and again.
class DecoyPlan {
public:
    DecoyPlan(const std::vector<Cell>& route, const Tiling& tiling,
              const std::function<Sides(Cell)>& freeSidesOf, Random& random)
        : route_(route), tiling_(tiling), freeSidesOf_(freeSidesOf), random_(random)
    {
        // About a dozen on a short route, and never so far apart that the route shows as a plain corridor.
        const int last = static_cast<int>(route.size()) - 1;
        const std::size_t wanted = route.size() / std::clamp<std::size_t>(route.size() / 12, 2, 7);
        std::priority_queue<std::pair<int, int>> stretches; // By length, with the room before each.
        for (stretches.emplace(last + 1, -1); !stretches.empty() && decoys.size() < wanted;) {
            const auto [length, before] = stretches.top();
            stretches.pop();
            if (const std::optional<int> along = plantBetween(before, before + length)) {
                stretches.emplace(*along - before, before);
                stretches.emplace(before + length - *along, *along);
            } else {
                longestGap = std::max(longestGap, length);
            }
        }
        longestGap = std::max(longestGap, stretches.empty() ? 0 : stretches.top().first);
    }

    std::map<int, std::vector<Cell>> decoys; ///< By their places along the route.
    int longestGap = 0;

private:
    /// Near the middle.
    std::optional<int> plantBetween(int before, int after)
    {
        const int middle = (before + after) / 2 + random_.between(-1, 1) * ((after - before) / 5);
        for (int turn = 0; turn < 2 * (after - before); ++turn) {
            const int along = middle + (turn % 2 == 0 ? -turn / 2 : turn / 2 + 1);
            if (along <= before || along >= after)
                continue;
            if (std::vector<Cell> decoy{route_[static_cast<std::size_t>(along)]}; extend(decoy)) {
                decoys[along] = std::move(decoy);
                return along;
            }
        }
        return std::nullopt;
    }

    /// Takes free rooms, at random, until it is deep enough. Returns whether there were enough.
    bool extend(std::vector<Cell>& decoy)
    {
        constexpr std::size_t leastDepth = 3;
        if (decoy.size() > leastDepth)
            return true;
        std::vector<Cell> onward;
        for (const Side side : freeSidesOf_(decoy.back()))
            onward.push_back(tiling_.across(decoy.back(), side));
        random_.shuffle(onward);
        for (const Cell room : onward) {
            if (!taken_.insert(room).second)
                continue;
            decoy.push_back(room);
            if (extend(decoy))
                return true;
            decoy.pop_back();
            taken_.erase(room);
        }
        return false;
    }

    const std::vector<Cell>& route_;
    const Tiling& tiling_;
    const std::function<Sides(Cell)>& freeSidesOf_;
    Random& random_;
    std::set<Cell> taken_;
};

} // namespace

std::vector<std::vector<Cell>> planDecoys(const std::vector<Cell>& route, const Tiling& tiling,
                                          const std::function<Sides(Cell)>& freeSidesOf, Random& random)
{
    // Where the route winds round a few free rooms, it matters which stretch gets them.
    const std::size_t tries = route.empty() ? 0 : std::clamp<std::size_t>(5000 / route.size(), 1, 40);
    std::vector<std::vector<Cell>> best;
    int leastGap = std::numeric_limits<int>::max();
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
        const DecoyPlan plan(route, tiling, freeSidesOf, random);
        if (plan.longestGap >= leastGap)
            continue;
        leastGap = plan.longestGap;
        best.clear();
        for (const auto& [along, decoy] : plan.decoys)
            best.push_back(decoy);
    }
    return best;
}

bool hasLockedRoute(const Maze& maze)
{
    const std::optional<Cell> start = maze.markers().start;
    return start && maze.isRoom(*start) && !lockedPassagesOf(maze, *start).empty();
}

std::vector<Cell> lockedRoute(const Maze& maze)
{
    if (!hasLockedRoute(maze))
        return {};
    std::vector<Cell> route{*maze.markers().start};
    Grid<Code> isOnIt(maze.size());
    isOnIt[route.front()] = Code{1};
    for (std::size_t next = 0; next < route.size(); ++next) {
        for (const Side side : lockedPassagesOf(maze, route[next])) {
            Cell room = maze.tiling().across(route[next], side);
            // No decoy can leave a bridge, so the route skips to the room beyond it.
            if (isBridge(maze, room))
                room = maze.tiling().across(room, side);
            if (std::exchange(isOnIt[room], Code{1}) == Code{})
                route.push_back(room);
        }
    }
    return route;
}

} // namespace mazewright
