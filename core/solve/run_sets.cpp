#include "core/solve/run_sets.h"

#include "core/solve/survey.h"

namespace mazewright {

RunSets::RunSets(const Player& player)
{
    const std::optional<Maze>& maze = player.state().carved;
    const WorkingSet kind = player.algorithm().workingSet;
    if (!maze || maze->tiling().roomCount() > mostAnnotatedRooms ||
        (kind != WorkingSet::Sets && kind != WorkingSet::RowSets))
        return;
    numbers_ = regionNumbers(Network(*player.state().carved));
    firstRooms_ = sizes_ = {0};
    Index place = 0;
    for (const Cell room : maze->bounds()) {
        place += static_cast<Index>(maze->tiling().contains(room));
        if (numbers_[room] == sizes_.size()) {
            firstRooms_.push_back(place);
            sizes_.push_back(0);
        }
        sizes_[numbers_[room]] += numbers_[room] != 0 ? 1U : 0U;
    }

    // Kruskal's rooms that are still alone, and the rows that Eller has not come to, have no colour.
    shades_ = player.state().marks;
    for (const Cell room : maze->bounds()) {
        if ((static_cast<unsigned>(shades_[room]) & RunMark::visited) != 0)
            shades_[room] = static_cast<Code>(firstShade + numberAt(room) % (256 - firstShade));
    }
}

} // namespace mazewright
