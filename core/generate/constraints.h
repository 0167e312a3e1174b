#pragma once

#include "core/model/disjoint_sets.h"
#include "core/model/mirror.h"
#include "core/model/progress.h"
#include "core/model/random.h"

#include <mazewright/maze.h>

#include <functional>

namespace mazewright {

/// What a generator must work round: solid rooms, locks, portals, bridges, a selection's edge and the mirror.
///
/// The generator carves only the rooms of the area that lie in the top left part of the mirror. Rooms
/// that are connected already form a group, which is visited all at once, so that no loop can appear. An
/// island is a set of carved rooms that hangs together by walls that may be carved.
class Constraints {
public:
    static bool areAbsent(const Maze& maze, Rect area, Mirror mirror);

    /// Closes the walls that are to be carved anew, and marks every other room as visited.
    Constraints(Maze& maze, Rect area, Mirror mirror, Progress progress);

    [[nodiscard]] Mirror mirror() const { return mirror_; }
    /// Whether the generator decides about this room, or about its mirror image.
    [[nodiscard]] bool covers(Cell room) const { return islandOf_[mirror_.folded(room, tiling_)] != 0; }
    [[nodiscard]] Sides carvableSides(Cell room) const { return Sides(carvable_[room]); }

    /// The next room of the same group, round in a ring.
    [[nodiscard]] Cell nextInGroup(Cell room) const;
    void noteVisit(Cell room);
    [[nodiscard]] bool isIslandDone(Cell room) const { return islands_[islandOf_[room]].unvisited == 0; }
    /// A room to start from on the next unfinished island: a visited one, if it has any.
    std::optional<Cell> nextIsland();

    /// Opens further walls until all that can be connected is. Returns how many loops the mirror forced.
    std::int64_t joinTheRest(Random& random, const std::function<void(Edge)>& opened);

private:
    struct Island {
        Cell start;
        std::int64_t unvisited = 0;
    };

    [[nodiscard]] bool isInArea(Cell room) const;
    [[nodiscard]] bool isCarved(Cell room) const;
    [[nodiscard]] bool isFree(Edge wall) const;
    [[nodiscard]] bool isFreeInAllImages(Edge wall) const;
    void forEachLink(const std::function<void(Cell, Cell)>& visit) const;
    [[nodiscard]] DisjointSets connectedRooms() const;
    void allowCarving(Cell from, Cell to);
    void openAxes();
    void findGroups();
    void findIslands();
    [[nodiscard]] std::int64_t countNewLoops() const;

    Maze& maze_;
    const Tiling& tiling_;
    Lattice lattice_;
    Rect area_;
    Mirror mirror_;
    Progress progress_;
    Grid<std::uint8_t> carvable_;
    Grid<Index> nextInGroup_; ///< 0 for a room on its own.
    Grid<Index> islandOf_;    ///< 0 for a room that is not carved.
    std::vector<Island> islands_{1};
    std::size_t islandsStarted_ = 0;
};

} // namespace mazewright
