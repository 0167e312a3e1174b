#pragma once

#include "core/model/registry.h"
#include "core/run/recording.h"
#include "core/solve/network.h"
#include "core/solve/route.h"

namespace mazewright {

class Search;

enum class Outcome : std::uint8_t {
    Solved,
    NoPath,
    Circling,      ///< A wall follower came back to where it began. There may be a path all the same.
    LockedOut,     ///< Only doors are in the way.
    SolvedRoughly, ///< Its keys can be fetched in too many orders to find the shortest.
    Undecided,     ///< Its doors are too many to try.
};

struct Solution {
    Outcome outcome = Outcome::NoPath;
    std::vector<Cell> path; ///< From the start to a goal, both included.

    /// In moves; going through a portal is one.
    [[nodiscard]] std::optional<std::int64_t> length() const
    {
        return path.empty() ? std::nullopt : std::optional<std::int64_t>(std::ssize(path) - 1);
    }
};

struct Solver : Algorithm {
    Solution (*solve)(Search& search) = nullptr;
};

// clang-format off
namespace bfs { extern const Solver entry; }
namespace dfs { extern const Solver entry; }
namespace astar { extern const Solver entry; }
namespace wall_follower { extern const Solver entry; }
namespace dead_end_fill { extern const Solver entry; }
// clang-format on

/// The first is the default, and finds a shortest path.
inline Registry<Solver> solvers()
{
    static constexpr std::array table{&bfs::entry, &dfs::entry, &astar::entry, &wall_follower::entry,
                                      &dead_end_fill::entry};
    return table;
}

inline const Solver& solverNamed(std::string_view id)
{
    return entryNamed(solvers(), id, "solver");
}

/// From the design's start to its nearest goal, by way of the keys that it takes. Empty if there is none.
std::vector<Cell> shortestWay(DesignView design, Progress progress = {});

/// A solver walks through doors as if they stood open; solveWithKeys() does not.
Solution solve(const Network& network, const Route& route, const Solver& solver = *solvers().front(),
               Progress progress = {});

/// The same work, with every step kept for a Player. Throws Error if there is nowhere to start. Where the
/// solver has a choice of rooms, it takes those of `chosen` in that order.
Recording recordSolving(const Network& network, const Route& route, const Solver& solver,
                        Progress progress = {}, std::span<const Cell> chosen = {});

} // namespace mazewright
