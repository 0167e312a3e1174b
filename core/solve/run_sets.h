#pragma once

#include "core/run/player.h"

namespace mazewright {

/// The sets of Kruskal's and Eller's algorithms at one step, which are the regions of the maze so far.
class RunSets {
public:
    /// Empty for other algorithms, and for mazes too large for numbers to be read.
    explicit RunSets(const Player& player);

    [[nodiscard]] bool isEmpty() const { return numbers_.empty(); }
    /// One more than the place in reading order of the set's first room, so that it keeps its number.
    [[nodiscard]] Index numberAt(Cell room) const { return firstRooms_[numbers_[room]]; }
    [[nodiscard]] Index sizeAt(Cell room) const { return sizes_[numbers_[room]]; }

    /// The run's marks, but from `firstShade` up where a room is in the maze: alike within a set.
    [[nodiscard]] const Grid<Code>& shades() const { return shades_; }
    static constexpr unsigned firstShade = 2 * RunMark::listed;

private:
    Grid<Code> shades_;
    Grid<Index> numbers_;
    std::vector<Index> firstRooms_;
    std::vector<Index> sizes_;
};

} // namespace mazewright
