#include "core/solve/run_notes.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace mazewright {
namespace {

bool listsNewestFirst(WorkingSet kind)
{
    return kind != WorkingSet::Queue && kind != WorkingSet::Sets && kind != WorkingSet::RowSets;
}

Point wayFrom(Point from, Point to)
{
    return (to - from) * (1 / distanceBetween(from, to));
}

std::optional<Stance> stanceOf(const Player& player)
{
    const Tiling& tiling = player.tiling();
    const Cell room = player.current();
    if (player.atEnd())
        return std::nullopt;
    if (player.step() == 0) {
        Player next = player;
        next.advance();
        const auto out = tiling.sideBetween(room, next.current());
        if (!out)
            return std::nullopt;
        const Curve door = tiling.curveAt(room, *out);
        return Stance{wayFrom(tiling.centreOf(room), door.middle()), door.from};
    }

    // Sides run clockwise, so the door that it came in by ends at its left hand.
    const auto in = tiling.sideBetween(room, player.lastStep().from);
    if (!in)
        return std::nullopt;
    const Curve door = tiling.curveAt(room, *in);
    return Stance{wayFrom(door.middle(), tiling.centreOf(room)), door.to};
}

} // namespace

RunNotes::RunNotes(const Player& player)
    : sets_(player), depth_(player.depth()), isNewestFirst_(listsNewestFirst(player.algorithm().workingSet))
{
    if (player.algorithm().idea == Idea::Hand)
        stance_ = stanceOf(player);
    if (!player.recording().scores.empty())
        scores_ = Grid<std::optional<Score>>(player.tiling().size());
    for (const Score& score : player.recording().scores) {
        if (score.step < player.step() || (score.step == player.step() && player.stage() == Stage::Whole))
            scores_[score.room] = score;
    }

    const auto sortBy = [&](auto rank) {
        order_.resize(depth_);
        std::iota(order_.begin(), order_.end(), std::size_t{0});
        std::ranges::sort(order_, {}, [&](std::size_t position) { return rank(player.entry(position)); });
    };
    if (!scores_.empty() && player.algorithm().idea == Idea::Scores)
        sortBy([this](Cell room) {
            return std::tuple(scores_[room]->cost + scores_[room]->rest, scores_[room]->rest, room);
        });
    else if (!sets_.isEmpty() && player.algorithm().workingSet == WorkingSet::Sets)
        sortBy([this](Cell room) { return sets_.numberAt(room); });
}

std::size_t RunNotes::positionAt(std::size_t row) const
{
    return !order_.empty() ? order_[row] : isNewestFirst_ ? depth_ - 1 - row : row;
}

std::size_t RunNotes::rowOf(std::size_t position) const
{
    return order_.empty() ? positionAt(position)
                          : static_cast<std::size_t>(std::ranges::find(order_, position) - order_.begin());
}

} // namespace mazewright
