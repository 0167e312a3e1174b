#pragma once

#include "core/solve/network.h"

#include <utility>

namespace mazewright {

/// A part of a network whose places all connect.
struct Region {
    Cell first;            ///< In reading order.
    std::int64_t size = 0; ///< In cells. A bridge counts where its way over belongs.
};

/// The shape of a network, in numbers.
struct Survey {
    static constexpr std::size_t maxListedRegions = 1000;

    std::int64_t places = 0;
    std::int64_t passages = 0; ///< Links between adjacent cells; portals are not counted.
    std::int64_t deadEnds = 0;
    std::int64_t loops = 0; ///< How many links could go with nothing being cut off.
    std::int64_t regions = 0;
    std::int64_t unreachable = 0; ///< Cells outside the main region.
    std::int64_t loneCells = 0;   ///< Those of them that are a region each.
    Region main;
    std::vector<Region> cutOff; ///< The first regions other than the main one.

    [[nodiscard]] bool isPerfect() const { return regions == 1 && loops == 0; }
};

/// The main region is the one with `home` in it, or else the largest.
Survey survey(const Network& network, std::optional<Cell> home = {}, Progress progress = {});

/// Calls `reach(vertex, distance)` for everything that can be reached from `from`, nearest first, and marks
/// it in `seen`.
template <class Reach>
void flood(const Network& network, Vertex from, LargeVector<Code>& seen, Progress progress, Reach reach)
{
    std::vector<Vertex> ring{from};
    std::vector<Vertex> nextRing;
    seen[from] = Code{1};
    for (std::uint32_t distance = 0; !ring.empty(); ++distance) {
        progress.checkCancelled();
        for (const Vertex vertex : ring) {
            reach(vertex, distance);
            network.forEachUnmarkedNeighbor(vertex, seen, [&](Vertex neighbor) {
                seen[neighbor] = Code{1};
                nextRing.push_back(neighbor);
            });
        }
        ring.swap(nextRing);
        nextRing.clear();
    }
}

struct Farthest {
    Cell cell;
    std::uint32_t distance = 0;
};

/// `from` must exist in the network.
Farthest farthestFrom(const Network& network, Cell from, Progress progress = {});

/// For each cell, 0 if it cannot be reached from `from`, else its distance scaled to run from 1 to `shades`.
Grid<Code> distanceShades(const Network& network, Cell from, unsigned shades, Progress progress = {});

/// For each cell the number of its region, from 1 in reading order, or 0 where one cannot stand.
Grid<Index> regionNumbers(const Network& network);

} // namespace mazewright
