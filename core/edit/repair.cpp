#include "core/edit/repair.h"

#include "core/edit/drawing.h"
#include "core/model/bridges.h"
#include "core/model/disjoint_sets.h"
#include "core/model/halls.h"
#include "core/model/random.h"
#include "core/solve/keys.h"
#include "core/solve/survey.h"

namespace mazewright {
namespace {

/// Kruskal's algorithm, on the links that `isFixed` says stay and the walls that `isCandidate` offers.
/// `decide(wall, joins)` hears whether each candidate joins two parts.
template <class IsFixed, class IsCandidate, class Decide>
void spanRooms(const Maze& maze, Progress progress, IsFixed isFixed, IsCandidate isCandidate, Decide decide)
{
    const Lattice lattice = latticeOf(maze);
    DisjointSets sets(lattice.count());
    const auto join = [&](Cell a, Cell b) {
        return sets.join(lattice.index(a), lattice.index(b)).has_value();
    };
    for (const Portal& portal : maze.markers().portals) {
        if (maze.isRoom(portal.a) && maze.isRoom(portal.b))
            join(portal.a, portal.b);
    }
    forEachBridgeLink(maze, join);
    std::vector<Edge> candidates;
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        progress.checkCancelled();
        if (touchesBridge(maze, wall))
            return;
        if (isFixed(wall))
            join(wall.first(), wall.second());
        else if (isCandidate(wall))
            candidates.push_back(wall);
    });
    Random(0).shuffle(candidates);
    std::int64_t done = 0;
    for (const Edge wall : candidates) {
        progress.tick(++done, std::ssize(candidates));
        decide(wall, join(wall.first(), wall.second()));
    }
}

} // namespace

void connectRegions(Maze& maze, Progress progress)
{
    spanRooms(
        maze, progress, [&](Edge wall) { return maze.isPassage(wall); },
        [&](Edge wall) { return maze.isInner(wall) && !maze.isLocked(wall); },
        [&](Edge wall, bool joins) { maze.setOpen(wall, joins); });
}

void removeLoops(Maze& maze, Progress progress)
{
    const HallLocks halls(maze);
    spanRooms(
        maze, progress, [&](Edge wall) { return maze.isPassage(wall) && maze.isLocked(wall); },
        [&](Edge wall) { return maze.isPassage(wall); },
        [&](Edge wall, bool joins) { maze.setOpen(wall, joins); });
}

void placeEndsFarApart(Design& design, Progress progress)
{
    const Network network(design, progress);
    const Survey shape = survey(network, {}, progress);
    if (shape.places == 0)
        return;
    const auto farthestPlaceFrom = [&](Cell from) {
        const Cell cell = farthestFrom(network, from, progress).cell;
        return isBridge(boardOf(design), cell) ? cell.toward(Direction::North) : cell;
    };
    const Cell one = farthestPlaceFrom(shape.main.first);
    const Cell other = farthestPlaceFrom(one);
    Markers markers = boardOf(design).markers();
    markers.start = std::min(one, other);
    markers.goals = {std::max(one, other)};
    placeMarkers(design, std::move(markers));
}

std::optional<Cell> nearestWalkable(const Design& design, Cell cell)
{
    const KeysAndDoors things(design); // A marker would take the place of one.
    std::optional<Cell> nearest;
    const auto distance = [&](Cell other) { return tilingOf(design).leastMoves(other, Rect::at(cell)); };
    for (const Cell other : boardOf(design).bounds()) {
        if (takesMarker(design, other) && !things.keyAt(other) && !things.doorAt(other) &&
            (!nearest || distance(other) < distance(*nearest)))
            nearest = other;
    }
    return nearest;
}

} // namespace mazewright
