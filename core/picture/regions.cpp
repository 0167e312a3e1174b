#include "core/picture/regions.h"

#include "core/model/disjoint_sets.h"

namespace mazewright {
namespace {

template <class IsPlace, class Joins>
double largestShareOf(Rect cells, IsPlace isPlace, Joins joins)
{
    const detail::Lattice lattice(cells.size());
    DisjointSets sets(lattice.count());
    forEachWallWithin(cells, [&](Wall wall) {
        if (joins(wall))
            sets.join(lattice.index(wall.first()), lattice.index(wall.second()));
    });
    std::vector<int> sizes(lattice.count());
    int all = 0;
    for (const Cell cell : cells) {
        if (isPlace(cell)) {
            ++sizes[sets.find(lattice.index(cell))];
            ++all;
        }
    }
    return 1.0 * std::ranges::max(sizes) / std::max(all, 1);
}

} // namespace

double shareInOnePiece(const Maze& maze)
{
    return largestShareOf(
        maze.bounds(), [&](Cell room) { return !maze.isSolid(room); },
        [&](Wall wall) { return maze.isPassage(wall); });
}

double shareInOnePiece(const Level& level)
{
    return largestShareOf(
        level.bounds(), [&](Cell tile) { return level.isFloor(tile); },
        [&](Wall wall) { return level.isFloor(wall.first()) && level.isFloor(wall.second()); });
}

} // namespace mazewright
