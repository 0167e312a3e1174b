#include "core/generate/constraints.h"

#include "core/model/design.h"

namespace mazewright {

bool Constraints::areAbsent(const Maze& maze, Rect area, Mirror mirror)
{
    return area == maze.bounds() && !mirror.any() && maze.markers().portals.empty() && !hasSolidRooms(maze) &&
           !hasLocks(maze);
}

Constraints::Constraints(Maze& maze, Rect area, Mirror mirror, Progress progress)
    : maze_(maze),
      lattice_(maze.size()),
      area_(area),
      mirror_(mirror),
      progress_(progress),
      carvable_(maze.size()),
      islandOf_(maze.size())
{
    forEachWallWithin(maze.bounds(), [this](Wall wall) {
        progress_.checkCancelled();
        if (isFree(wall))
            maze_.setOpen(wall, false);
        if (isCarved(wall.first()) && isCarved(wall.second()) && isFreeInAllImages(wall)) {
            carvable_[wall.first()] |= static_cast<std::uint8_t>(Directions::bit(wall.side()));
            carvable_[wall.second()] |= static_cast<std::uint8_t>(Directions::bit(opposite(wall.side())));
        }
    });
    if (mirror.any())
        openAxes();
    findGroups();
    findIslands();
}

bool Constraints::isInArea(Cell room) const
{
    return std::ranges::any_of(mirror_.images(room, maze_.size()),
                               [this](Cell image) { return area_.contains(image); });
}

bool Constraints::isCarved(Cell room) const
{
    return !maze_.isSolid(room) && mirror_.folded(room, maze_.size()) == room && isInArea(room);
}

bool Constraints::isFree(Wall wall) const
{
    return maze_.isInner(wall) && !maze_.isLocked(wall) && isInArea(wall.first()) && isInArea(wall.second());
}

bool Constraints::isFreeInAllImages(Wall wall) const
{
    return std::ranges::all_of(mirror_.images(wall, maze_.size()),
                               [this](Wall image) { return isFree(image); });
}

void Constraints::forEachLink(const std::function<void(Cell, Cell)>& visit) const
{
    forEachWallWithin(maze_.bounds(), [&](Wall wall) {
        progress_.checkCancelled();
        if (maze_.isPassage(wall))
            visit(wall.first(), wall.second());
    });
    for (const Portal& portal : maze_.markers().portals) {
        if (maze_.isRoom(portal.a) && maze_.isRoom(portal.b))
            visit(portal.a, portal.b);
    }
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
    const auto openAlong = [&](Wall wall) {
        if (isFreeInAllImages(wall) &&
            !sets.areJoined(lattice_.index(wall.first()), lattice_.index(wall.second()))) {
            for (const Wall image : mirror_.images(wall, maze_.size())) {
                if (sets.join(lattice_.index(image.first()), lattice_.index(image.second())))
                    maze_.setOpen(image, true);
            }
        }
    };
    const auto [rows, cols] = maze_.size();
    if (mirror_.leftRight && cols % 2 == 1)
        forEachWallWithin(Rect::at({0, cols / 2}, {rows, 1}), openAlong);
    if (mirror_.topBottom && rows % 2 == 1)
        forEachWallWithin(Rect::at({rows / 2, 0}, {1, cols}), openAlong);
}

void Constraints::findGroups()
{
    std::optional<DisjointSets> sets;
    forEachLink([&](Cell a, Cell b) {
        if (!sets)
            sets.emplace(lattice_.count());
        sets->join(lattice_.index(mirror_.folded(a, maze_.size())),
                   lattice_.index(mirror_.folded(b, maze_.size())));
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
            for (const Direction side : carvableSides(room)) {
                if (std::exchange(islandOf_[room.toward(side)], number) == 0)
                    pending.push_back(room.toward(side));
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

std::int64_t Constraints::joinTheRest(Random& random, const std::function<void(Wall)>& opened)
{
    DisjointSets sets = connectedRooms();
    const auto separates = [&](Wall wall) {
        return !sets.areJoined(lattice_.index(wall.first()), lattice_.index(wall.second()));
    };
    std::vector<Wall> gaps;
    forEachWallWithin(maze_.bounds(), [&](Wall wall) {
        if (isFree(wall) && separates(wall))
            gaps.push_back(wall);
    });
    random.shuffle(gaps);

    // A wall across an axis is its own image, so it joins two halves without a loop: those go first.
    std::ranges::stable_partition(gaps, [this](Wall wall) {
        return mirror_.folded(wall.first(), maze_.size()) == mirror_.folded(wall.second(), maze_.size());
    });
    for (const Wall gap : gaps) {
        if (!separates(gap))
            continue;
        for (const Wall image : mirror_.images(gap, maze_.size())) {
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
        const auto side = directionBetween(a, b);
        return side && isFree({a, *side}) && maze_.isOpen({a, *side});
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
