#pragma once

#include "core/model/random.h"
#include "core/solve/effort.h"

namespace mazewright {

/// One wall opens and another closes, on the loop that the first makes. So nothing is cut off, and the number
/// of loops stays.
struct Swap {
    Edge opened;
    Edge closed;
};

/// A maze as a tree from its start: the solution, and the branches that hang from it. It finds swaps that
/// change the effort.
class SwapFinder {
public:
    /// The maze must have a solution. It refers to its arguments.
    SwapFinder(const Maze& maze, const Network& network, const Route& route, Rect area, Progress progress);

    /// A few that should change the effort by about `wanted`, the likeliest first. The forecast is exact only
    /// where a branch is moved in a maze without loops.
    [[nodiscard]] std::vector<Swap> promising(std::int64_t wanted, Random& random) const;
    /// Nothing if it has had no luck.
    [[nodiscard]] std::optional<Swap> any(Random& random) const;

private:
    struct Place {
        Vertex parent = 0; ///< 0 if the start does not lead there.
        Index depth = 0;
        Index branch = 0;
    };
    /// A room of the solution counts as a branch of no size.
    struct Branch {
        Vertex first = 0;
        Index along = 0; ///< Where on the solution it hangs.
        std::int64_t size = 0;
        bool isExplored = false; ///< By the walker, who then has to come all the way back.
    };
    struct Forecast {
        std::int64_t change = 0;
        Vertex cut = 0;           ///< The wall to its parent closes.
        bool losesADecoy = false; ///< Whether two branches become one.
    };

    void findBranches(const std::vector<Vertex>& order);
    /// Whether it may be opened or closed.
    [[nodiscard]] bool isFree(Edge wall) const;
    [[nodiscard]] std::optional<Edge> freeWallAbove(Vertex vertex) const;
    /// Whether the walker, in that room of the solution, would take the turning before the way on.
    [[nodiscard]] bool isTempting(Index along, Vertex turning) const;
    [[nodiscard]] std::optional<Forecast> movingBranch(Vertex from, Vertex to) const;
    [[nodiscard]] std::optional<Forecast> rerouting(Vertex earlier, Vertex later) const;

    const Maze& maze_;
    const Network& network_;
    GreedyWalker walker_;
    Rect area_;
    Progress progress_;
    LargeVector<Place> places_;
    std::vector<Vertex> solution_;
    std::vector<Branch> branches_;
    std::vector<std::int64_t> effortUpTo_; ///< For each room of the solution, on arriving there.
};

} // namespace mazewright
