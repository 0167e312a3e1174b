#include "core/generate/constraints.h"

#include "core/model/bridges.h"
#include "core/model/design.h"

namespace mazewright {

bool Constraints::areAbsent(const Maze& maze, Rect area, Mirror mirror)
{
    // A single column of triangles falls into islands.
    const bool hangsTogether = maze.tiling().isSquare() || maze.numCols() > 1;
    return hangsTogether && area == maze.bounds() && !mirror.any() && maze.markers().portals.empty() &&
           !hasSolidRooms(maze) && !hasLocks(maze);
}

Constraints::Constraints(Maze& maze, Rect area, Mirror mirror, Progress progress)
    : maze_(maze),
      tiling_(maze.tiling()),
      lattice_(maze.size()),
      area_(area),
      mirror_(mirror),
      progress_(progress),
      carvable_(maze.size()),
      islandOf_(maze.size())
{
    forEachWallWithin(maze.tiling(), maze.bounds(), [this](Edge wall) {
        progress_.checkCancelled();
        if (isFree(wall))
            maze_.setOpen(wall, false);
        if (isCarved(wall.first()) && isCarved(wall.second()) && isFreeInAllImages(wall)) {
            allowCarving(wall.first(), wall.second());
            allowCarving(wall.second(), wall.first());
        }
    });
    if (mirror.any())
        openAxes();
    findGroups();
    findIslands();
}

void Constraints::allowCarving(Cell from, Cell to)
{
    // Spares a search among the sides, in the largest mazes.
    const Side side =
        tiling_.isSquare() ? Side(directionBetween(from, to).value()) : tiling_.sideBetween(from, to).value();
    carvable_[from] |= static_cast<std::uint8_t>(Sides::only(side).bits());
}

bool Constraints::isInArea(Cell room) const
{
    if (area_.contains(room))
        return true;
    return std::ranges::any_of(mirror_.images(room, tiling_),
                               [this](Cell image) { return area_.contains(image); });
}

bool Constraints::isCarved(Cell room) const
{
    return !maze_.isSolid(room) && mirror_.folded(room, tiling_) == room && isInArea(room);
}

bool Constraints::isFree(Edge wall) const
{
    return isFreeWall(maze_, wall) && isInArea(wall.first()) && isInArea(wall.second());
}

bool Constraints::isFreeInAllImages(Edge wall) const
{
    return std::ranges::all_of(mirror_.images(wall, tiling_), [this](Edge image) { return isFree(image); });
}

void Constraints::forEachLink(const std::function<void(Cell, Cell)>& visit) const
{
    progress_.checkCancelled();
    mazewright::forEachLink(maze_, visit);
}

DisjointSets Constraints::connectedRooms() const
{
    DisjointSets sets(lattice_.count());
    forEachLink([&](Cell a, Cell b) { sets.join(lattice_.index(a), lattice_.index(b)); });
    return sets;
}

// Two rooms on an axis that were connected off it would be connected twice, once on each side. So a
// symmetric maze without loops has an open corridor along any axis that runs through rooms.
void Constraints::openAxes()
{
    DisjointSets sets = connectedRooms();
    const auto openAlong = [&](Edge wall) {
        if (isFreeInAllImages(wall) &&
            !sets.areJoined(lattice_.index(wall.first()), lattice_.index(wall.second()))) {
            for (const Edge image : mirror_.images(wall, tiling_)) {
                if (sets.join(lattice_.index(image.first()), lattice_.index(image.second())))
                    maze_.setOpen(image, true);
            }
        }
    };
    for (const MirrorAxis axis : {MirrorAxis::LeftRight, MirrorAxis::TopBottom}) {
        if (!(axis == MirrorAxis::LeftRight ? mirror_.leftRight : mirror_.topBottom))
            continue;
        const auto isOnAxis = [&](Cell room) { return tiling_.reflectedRoom(room, axis) == room; };
        forEachWallWithin(tiling_, maze_.bounds(), [&](Edge wall) {
            if (isOnAxis(wall.first()) && isOnAxis(wall.second()))
                openAlong(wall);
        });
    }
}

void Constraints::findGroups()
{
    std::optional<DisjointSets> sets;
    forEachLink([&](Cell a, Cell b) {
        if (!sets)
            sets.emplace(lattice_.count());
        sets->join(lattice_.index(mirror_.folded(a, tiling_)), lattice_.index(mirror_.folded(b, tiling_)));
    });
    if (!sets)
        return;

    nextInGroup_ = Grid<Index>(maze_.size());
    Grid<Index> firstInSet(maze_.size());
    for (const Cell room : maze_.bounds()) {
        if (!isCarved(room))
            continue;
        const Index index = lattice_.index(room);
        Index& first = firstInSet[sets->find(index)];
        if (first == 0)
            first = nextInGroup_[index] = index;
        else
            nextInGroup_[index] = std::exchange(nextInGroup_[first], index);
    }
}

void Constraints::findIslands()
{
    maze_.clearVisited();
    std::vector<Cell> pending;
    for (const Cell start : maze_.bounds()) {
        if (!isCarved(start))
            maze_.markVisited(start);
        if (maze_.isVisited(start) || islandOf_[start] != 0)
            continue;
        const auto number = static_cast<Index>(islands_.size());
        Island& island = islands_.emplace_back(Island{start});
        islandOf_[start] = number;
        pending.push_back(start);
        while (!pending.empty()) {
            progress_.checkCancelled();
            const Cell room = pending.back();
            pending.pop_back();
            ++island.unvisited;
            for (const Side side : carvableSides(room)) {
                if (const Cell next = tiling_.across(room, side); std::exchange(islandOf_[next], number) == 0)
                    pending.push_back(next);
            }
        }
    }
}

Cell Constraints::nextInGroup(Cell room) const
{
    return nextInGroup_.empty() ? room : lattice_.cell(nextInGroup_[room]);
}

void Constraints::noteVisit(Cell room)
{
    Island& island = islands_[islandOf_[room]];
    island.start = room;
    --island.unvisited;
}

std::optional<Cell> Constraints::nextIsland()
{
    while (++islandsStarted_ < islands_.size()) {
        if (islands_[islandsStarted_].unvisited > 0)
            return islands_[islandsStarted_].start;
    }
    return std::nullopt;
}

std::int64_t Constraints::joinTheRest(Random& random, const std::function<void(Edge)>& opened)
{
    DisjointSets sets = connectedRooms();
    const auto separates = [&](Edge wall) {
        return !sets.areJoined(lattice_.index(wall.first()), lattice_.index(wall.second()));
    };
    std::vector<Edge> gaps;
    forEachWallWithin(tiling_, maze_.bounds(), [&](Edge wall) {
        if (isFree(wall) && separates(wall))
            gaps.push_back(wall);
    });
    random.shuffle(gaps);

    // A wall across an axis is its own image, so it joins two halves without a loop: those go first.
    std::ranges::stable_partition(gaps, [this](Edge wall) {
        return mirror_.folded(wall.first(), tiling_) == mirror_.folded(wall.second(), tiling_);
    });
    for (const Edge gap : gaps) {
        if (!separates(gap))
            continue;
        for (const Edge image : mirror_.images(gap, tiling_)) {
            if (isFree(image) && !maze_.isOpen(image)) {
                sets.join(lattice_.index(image.first()), lattice_.index(image.second()));
                maze_.setOpen(image, true);
                opened(image);
            }
        }
    }
    return mirror_.any() ? countNewLoops() : 0;
}

std::int64_t Constraints::countNewLoops() const
{
    DisjointSets sets(lattice_.count());
    const auto join = [&](Cell a, Cell b) {
        return sets.join(lattice_.index(a), lattice_.index(b)).has_value();
    };
    const auto isNew = [this](Cell a, Cell b) {
        const auto wall = tiling_.wallBetween(a, b);
        return wall && isFree(*wall) && maze_.isOpen(*wall);
    };
    forEachLink([&](Cell a, Cell b) {
        if (!isNew(a, b))
            join(a, b);
    });
    std::int64_t loops = 0;
    forEachLink([&](Cell a, Cell b) { loops += static_cast<int>(isNew(a, b) && !join(a, b)); });
    return loops;
}

} // namespace mazewright
