#pragma once

#include "core/lesson/seen.h"

#include <algorithm>
#include <map>
#include <set>

namespace mazewright {

/// What a program was seen to mark, push and pop. It can explain a fault, but never proves one.
struct CarvingClues {
    std::set<Cell> marked;
    bool hasPushed = false;
    std::map<Cell, std::optional<SourceLine>> pushedInstead; ///< By the room that should have been.
    std::optional<SourceLine> lastDoor;
    std::optional<SourceLine> lastPop; ///< Since the last door.
};

/// Where the assignment stands, when it has been given a program's choices so far.
struct CarvingState {
    const seen::Carving& carving;
    Course course;
    Maze maze; ///< Only its visited rooms are kept.
    Cell current;
    std::vector<Cell> stack;
    CarvingClues clues;

    [[nodiscard]] bool isComplete() const { return maze.countUnvisited() == 0; }
    [[nodiscard]] std::int64_t doors() const { return carving.size.area() - 1 - maze.countUnvisited(); }
    [[nodiscard]] bool hasWayOn(Cell room) const { return !maze.getUnvisitedNeighbors(room).empty(); }
    [[nodiscard]] bool lacksMark(Cell room) const
    {
        return !clues.marked.empty() && !clues.marked.contains(room);
    }

    /// The room from which the next door opens, after any pops.
    [[nodiscard]] Cell nextFrom() const
    {
        if (hasWayOn(current))
            return current;
        const auto newest =
            std::find_if(stack.rbegin(), stack.rend(), [this](Cell room) { return hasWayOn(room); });
        return newest == stack.rend() ? current : *newest;
    }
};

} // namespace mazewright
