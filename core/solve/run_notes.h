#pragma once

#include "core/solve/run_sets.h"

#include <optional>
#include <vector>

namespace mazewright {

/// A wall follower, as it stands in the current room.
struct Stance {
    Point heading; ///< Of length 1.
    Point hand;    ///< Where it touches the wall.
};

/// What an algorithm knows at one step that is in neither its marks nor its working set.
class RunNotes {
public:
    explicit RunNotes(const Player& player);

    [[nodiscard]] const RunSets& sets() const { return sets_; }
    [[nodiscard]] std::optional<Score> scoreAt(Cell room) const
    {
        return scores_.empty() ? std::nullopt : scores_[room];
    }
    [[nodiscard]] const std::optional<Stance>& stance() const { return stance_; }

    /// The working set is listed with the entry first that would be taken next. These go from a row of that
    /// list to a position in the working set, and back.
    [[nodiscard]] std::size_t positionAt(std::size_t row) const;
    [[nodiscard]] std::size_t rowOf(std::size_t position) const;

private:
    RunSets sets_;
    Grid<std::optional<Score>> scores_;
    std::vector<std::size_t> order_;
    std::optional<Stance> stance_;
    std::size_t depth_;
    bool isNewestFirst_;
};

} // namespace mazewright
