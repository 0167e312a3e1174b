#include "core/solve/run_sets.h"

#include "core/solve/survey.h"

namespace mazewright {

RunSets::RunSets(const Player& player)
{
    constexpr std::int64_t mostRooms = 10'000;
    const AnyMaze* maze = player.state().maze();
    const WorkingSet kind = player.algorithm().workingSet;
    if (maze == nullptr || maze->tiling().roomCount() > mostRooms ||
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
}

} // namespace mazewright
