#include "core/generate/swaps.h"

#include "core/model/bridges.h"

#include <algorithm>
#include <iterator>

// Finds pairs of walls whose exchange changes how hard a maze is, without walking the maze for each pair.
//
// Effort is the number of moves of GreedyWalker, who at every fork tries first the way that points at the
// goal. Seen from its start, a maze is its solution with branches hanging from it. A branch is tempting if
// the walker prefers its first room to the next room of the solution. A tempting branch is walked to its end
// and back, at two moves a room; any other is never entered. So the effort is the solution's moves plus twice
// the rooms of the tempting branches, and the effect of a swap can be worked out from the sizes of two
// branches. A room of the solution itself counts as an empty branch.
//
//     +---+---+---+      The solution is S 1 2 3 G. At room 1 the walker prefers a, which is nearer to G
//     | S   1   2 |      in a straight line than room 2 is, so the branch a b costs 4 moves. Open the wall
//     +---+   +   +      between a and 3, and close that between 1 and a: the branch now hangs from 3,
//     | b   a | 3 |      where the walker prefers G, and the effort falls by 4.
//     +---+---+   +
//             | G |
//             +---+
//
// Opening a wall between two branches makes a loop, and there are two useful places to cut it again:
// - at the root of one branch, which then hangs from the other, as above (movingBranch);
// - on the solution, which then runs through the opened wall (rerouting).

namespace mazewright {
namespace {

struct Candidate {
    std::int64_t miss = 0; ///< How far its forecast is from the change that is wanted.
    unsigned luck = 0;     ///< Decides among equals.
    Swap swap;

    [[nodiscard]] std::pair<std::int64_t, unsigned> rank() const { return {miss, luck}; }
};

/// The best few, and of those that close the same wall only one.
struct Shortlist {
    void offer(const Candidate& candidate)
    {
        // Each costs the caller a walk of the whole maze. Seeds depend on this number.
        constexpr std::size_t few = 3;
        auto rival = std::ranges::find(best, candidate.swap.closed,
                                       [](const Candidate& each) { return each.swap.closed; });
        if (rival == best.end() && best.size() < few) {
            best.push_back(candidate);
            return;
        }
        rival = rival != best.end() ? rival : std::ranges::max_element(best, {}, &Candidate::rank);
        if (candidate.rank() < rival->rank())
            *rival = candidate;
    }

    std::vector<Candidate> best;
};

} // namespace

SwapFinder::SwapFinder(const Maze& maze, const Network& network, const Route& route, Rect area,
                       Progress progress)
    : maze_(maze),
      network_(network),
      walker_(network, route),
      area_(area),
      progress_(progress),
      places_(network.vertexCount())
{
    // Breadth first from the start, which gives each room its parent.
    std::vector<Vertex> order{network.vertexAt(route.start.value())};
    places_[order.front()].parent = order.front();
    for (std::size_t next = 0; next < order.size(); ++next) {
        const Vertex vertex = order[next];
        network.forEachNeighbor(vertex, [&](Vertex neighbor) {
            if (places_[neighbor].parent == 0) {
                places_[neighbor] = {vertex, places_[vertex].depth + 1};
                order.push_back(neighbor);
            }
        });
    }

    // The solution is the way back from the nearest goal.
    Vertex goal = order.back();
    for (const Cell cell : route.goals) {
        if (const Place& place = places_[network.vertexAt(cell)];
            place.parent != 0 && place.depth <= places_[goal].depth)
            goal = network.vertexAt(cell);
    }
    solution_.resize(places_[goal].depth + 1);
    for (std::size_t left = solution_.size(); left > 0; --left)
        solution_[left - 1] = std::exchange(goal, places_[goal].parent);
    findBranches(order);
}

void SwapFinder::findBranches(const std::vector<Vertex>& order)
{
    for (const Vertex vertex : order) {
        Place& place = places_[vertex];
        const bool isOnSolution = place.depth < solution_.size() && solution_[place.depth] == vertex;
        place.branch = places_[place.parent].branch;
        if (isOnSolution || branches_[place.branch].size == 0) {
            place.branch = static_cast<Index>(branches_.size());
            const Index along = isOnSolution ? place.depth : place.depth - 1;
            branches_.push_back({vertex, along, 0, !isOnSolution && isTempting(along, vertex)});
        }
        branches_[place.branch].size += static_cast<int>(!isOnSolution);
    }

    effortUpTo_.resize(solution_.size() + 1);
    for (const Branch& branch : branches_)
        effortUpTo_[branch.along + 1] += branch.isExplored ? 2 * branch.size : 0;
    for (std::size_t along = 1; along < effortUpTo_.size(); ++along)
        effortUpTo_[along] += effortUpTo_[along - 1] + 1;
}

bool SwapFinder::isTempting(Index along, Vertex turning) const
{
    return along + 1 < solution_.size() && walker_.prefers(turning, solution_[along + 1]);
}

bool SwapFinder::isFree(Edge wall) const
{
    return isFreeWall(maze_, wall) && area_.contains(wall.first()) && area_.contains(wall.second());
}

std::optional<Edge> SwapFinder::freeWallAbove(Vertex vertex) const
{
    const auto wall =
        maze_.tiling().wallBetween(network_.cellOf(vertex), network_.cellOf(places_[vertex].parent));
    return wall && isFree(*wall) && maze_.isOpen(*wall) ? wall : std::nullopt;
}

/// The branch that `from` is in comes to hang from `to`.
std::optional<SwapFinder::Forecast> SwapFinder::movingBranch(Vertex from, Vertex to) const
{
    const Branch& moved = branches_[places_[from].branch];
    const Branch& host = branches_[places_[to].branch];
    const bool willBeExplored = host.size == 0 ? isTempting(host.along, from) : host.isExplored;
    if (moved.size == 0 || willBeExplored == moved.isExplored)
        return std::nullopt;
    return Forecast{(willBeExplored ? 2 : -2) * moved.size, moved.first, host.size > 0};
}

/// The solution comes to run through the two. The part that it leaves out hangs from whichever end it is
/// not tempting at.
std::optional<SwapFinder::Forecast> SwapFinder::rerouting(Vertex earlier, Vertex later) const
{
    const Branch& leaving = branches_[places_[earlier].branch];
    const Branch& joining = branches_[places_[later].branch];
    const Index from = leaving.along;
    const Index to = joining.along;
    if (from >= to)
        return std::nullopt;
    const bool isTemptingAtFarEnd = isTempting(to, solution_[to - 1]);
    if (isTemptingAtFarEnd && walker_.prefers(solution_[from + 1], leaving.size > 0 ? leaving.first : later))
        return std::nullopt;

    // Of the two branches that it cuts through, about half will be explored, there and back.
    const std::int64_t detour = std::int64_t{places_[earlier].depth - from} + (places_[later].depth - to) + 1;
    const std::int64_t change = detour + leaving.size + joining.size - (effortUpTo_[to] - effortUpTo_[from]);
    return Forecast{change, solution_[isTemptingAtFarEnd ? to : from + 1]};
}

std::vector<Swap> SwapFinder::promising(std::int64_t wanted, Random& random) const
{
    // Apart, so that forecasts that may be wrong do not crowd out those that are sure.
    Shortlist branchMoves;
    Shortlist reroutings;
    const auto consider = [&](Shortlist& list, Edge wall, const std::optional<Forecast>& forecast) {
        const bool helps = forecast && forecast->change * wanted > 0;
        const std::optional<Edge> closed = helps ? freeWallAbove(forecast->cut) : std::nullopt;
        if (!closed)
            return;
        // Fewer decoys make a duller maze, so such a swap counts as missing by the whole change more.
        const std::int64_t penalty = forecast->losesADecoy ? std::abs(wanted) : 0;
        list.offer({std::abs(forecast->change - wanted) + penalty, random.bits<16>(), {wall, *closed}});
    };
    forEachWallWithin(maze_.tiling(), area_, [&](Edge wall) {
        const Vertex one = network_.vertexAt(wall.first());
        const Vertex other = network_.vertexAt(wall.second());
        if (places_[one].branch == places_[other].branch || places_[one].parent == 0 ||
            places_[other].parent == 0 || maze_.isOpen(wall) || !isFree(wall))
            return;
        progress_.checkCancelled();
        for (const auto& [a, b] : {std::pair(one, other), std::pair(other, one)}) {
            consider(branchMoves, wall, movingBranch(a, b));
            consider(reroutings, wall, rerouting(a, b));
        }
    });

    std::vector<Candidate> candidates = branchMoves.best;
    candidates.insert(candidates.end(), reroutings.best.begin(), reroutings.best.end());
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    std::vector<Swap> swaps;
    std::ranges::transform(candidates, std::back_inserter(swaps), &Candidate::swap);
    return swaps;
}

std::optional<Swap> SwapFinder::any(Random& random) const
{
    const Tiling& tiling = maze_.tiling();
    // In a whole maze about every second wall will do. In a thin shape few do, and the caller tries again.
    constexpr int tries = 50;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int row = random.between(area_.top, area_.bottom - 1);
        const Cell room{row, random.between(area_.left, area_.right - 1)};
        if (!maze_.isRoom(room))
            continue;
        const Edge wall = tiling.wallAt(room, random.pick(tiling.sidesOf(room)));
        Vertex one = network_.vertexAt(wall.first());
        Vertex other = network_.vertexAt(wall.second());
        if (maze_.isOpen(wall) || !isFree(wall) || places_[one].parent == 0 || places_[other].parent == 0)
            continue;
        // The loop is the way up from both rooms to where they meet.
        std::vector<Edge> onLoop;
        for (; one != other; one = places_[one].parent) {
            if (places_[one].depth < places_[other].depth)
                std::swap(one, other);
            if (const auto above = freeWallAbove(one))
                onLoop.push_back(*above);
        }
        if (!onLoop.empty())
            return Swap{wall, random.pick(onLoop)};
    }
    return std::nullopt;
}

} // namespace mazewright
