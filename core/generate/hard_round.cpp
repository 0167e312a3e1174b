#include "core/generate/hard_round.h"

#include "core/generate/locked_route.h"
#include "core/model/random.h"
#include "core/solve/survey.h"

#include <algorithm>
#include <set>

// A hard round maze is built, not searched for, so its time grows with its rooms:
//
// 1. The backtracker carves until it happens on a long solution, which is then locked.
// 2. The solution parts the other rooms into pockets. A way into a pocket is tempting if it leads nearer to
//    the goal than the solution does there. Where a pocket has such a way, its other ways are locked shut.
// 3. Decoys grow round those locks, and the locks are taken off again.

namespace mazewright {
namespace {

class HardRoundCarver {
public:
    HardRoundCarver(const Maze& maze, const GenerateOptions& options, Progress progress)
        : options_{.area = options.area, .mirror = options.mirror},
          random_(~options.seed),
          least_(leastOfHardRoundMaze(countRooms(maze))),
          // The user's own solution cannot be made any longer.
          routeTries_(hasLockedRoute(maze) ? 1 : mostRouteTries),
          progress_(progress)
    {
    }

    /// Nothing if it has no solution.
    std::optional<Maze> carve(const Maze& maze)
    {
        // A large maze all but always succeeds at once. A small one has few rooms to spare, and needs luck.
        const std::int64_t tries = std::clamp<std::int64_t>(20'000 / maze.tiling().roomCount(), 2, 25);
        std::optional<Maze> best;
        double bestShare = 0;
        for (std::int64_t attempt = 0; attempt < tries && bestShare < 1; ++attempt) {
            Maze candidate = withTemptingDecoys(withLongSolution(maze));
            const std::optional<Challenge> challenge = challengeOf(candidate, progress_);
            if (!challenge)
                break;
            if (!best || shareReached(*challenge) > bestShare) {
                bestShare = shareReached(*challenge);
                best = std::move(candidate);
            }
        }
        return best;
    }

private:
    /// One carving in three or four has a solution that will do.
    static constexpr int mostRouteTries = 30;

    /// Of the demand that it meets least well.
    [[nodiscard]] double shareReached(const Challenge& challenge) const
    {
        const auto share = [](std::int64_t reached, std::int64_t wanted) {
            return static_cast<double>(reached + 1) / static_cast<double>(wanted + 1);
        };
        return std::min({share(challenge.effort, least_.effort), share(challenge.moves, least_.moves),
                         share(challenge.decoys, least_.decoys)});
    }

    void carveWith(const Generator& generator, Maze& maze)
    {
        options_.generator = &generator;
        options_.seed = random_.next();
        generate(maze, options_, progress_);
    }

    Maze withLongSolution(Maze maze)
    {
        // Much longer, and it would leave too few rooms for decoys.
        const std::int64_t mostMoves = least_.moves + least_.moves / 3;
        Maze best = maze;
        std::int64_t leastMiss = std::numeric_limits<std::int64_t>::max();
        for (int attempt = 0; attempt < routeTries_ && leastMiss > 0; ++attempt) {
            carveWith(backtracker::entry, maze);
            const std::int64_t moves = std::ssize(shortestWay(maze, progress_)) - 1;
            const std::int64_t miss = std::abs(std::clamp(moves, least_.moves, mostMoves) - moves);
            if (miss < leastMiss) {
                leastMiss = miss;
                best = maze;
            }
        }
        return best;
    }

    /// For each room off the solution, the number of its pocket.
    static Grid<Index> pocketsOf(Maze maze, const std::vector<Cell>& solution)
    {
        for (const Cell room : solution)
            maze.setSolid(room, true);
        forEachWallWithin(maze.tiling(), maze.bounds(), [&maze](Edge wall) {
            if (maze.isInner(wall) && !maze.isLocked(wall))
                maze.setOpen(wall, true);
        });
        return regionNumbers(Network(maze));
    }

    /// The walls of the solution that must stay shut, so that a pocket is entered only by tempting ways.
    static std::vector<Edge> untemptingWays(const Maze& maze, const std::vector<Cell>& solution)
    {
        const Network network(maze);
        const Route route = routeOf(maze);
        const GreedyWalker walker(network, route);
        const Grid<Index> pockets = pocketsOf(maze, solution);
        std::set<Index> tempting;
        std::vector<Edge> ways;
        for (std::size_t along = 0; along < solution.size(); ++along) {
            const Cell room = solution[along];
            for (const Side side : maze.tiling().sidesOf(room)) {
                const Edge wall = maze.tiling().wallAt(room, side);
                const Cell beyond = maze.tiling().across(room, side);
                if (!maze.isInner(wall) || maze.isLocked(wall) || pockets[beyond] == 0)
                    continue;
                if (along + 1 < solution.size() &&
                    walker.prefers(network.vertexAt(beyond), network.vertexAt(solution[along + 1])))
                    tempting.insert(pockets[beyond]);
                else
                    ways.push_back(wall);
            }
        }
        // One of a wall's two rooms is on the solution, and has the number 0.
        std::erase_if(ways, [&](Edge wall) {
            return !tempting.contains(pockets[wall.first()] + pockets[wall.second()]);
        });
        return ways;
    }

    Maze withTemptingDecoys(Maze maze)
    {
        // Locks that are not symmetric would leave the mirror nothing to carve.
        if (options_.mirror.any())
            return maze;
        const std::vector<Cell> solution = shortestWay(maze, progress_);
        const Rect area = options_.area.value_or(maze.bounds());
        std::vector<Edge> borrowed = untemptingWays(maze, solution);
        std::erase_if(borrowed, [area](Edge wall) {
            return !area.contains(wall.first()) || !area.contains(wall.second());
        });
        const Survey before = survey(Network(maze));
        const Maze uncut = maze;
        for (const Edge wall : borrowed)
            maze.setOpen(wall, false);
        for (std::size_t next = 1; next < solution.size(); ++next) {
            const std::optional<Edge> wall = maze.tiling().wallBetween(solution[next - 1], solution[next]);
            if (wall && maze.isOpen(*wall) && !maze.isLocked(*wall))
                borrowed.push_back(*wall);
        }
        for (const Edge wall : borrowed)
            maze.setLocked(wall, true);
        carveWith(decoys::entry, maze);
        for (const Edge wall : borrowed)
            maze.setLocked(wall, false);
        // A pocket's tempting ways may all lie outside a selection.
        return survey(Network(maze)).regions == before.regions ? maze : uncut;
    }

    GenerateOptions options_;
    Random random_;
    Challenge least_;
    int routeTries_;
    Progress progress_;
};

} // namespace

void recarveAsHardRoundMaze(Maze& maze, const GenerateOptions& options, Progress progress)
{
    const std::optional<Maze> hard = HardRoundCarver(maze, options, progress).carve(maze);
    if (!hard)
        return;
    forEachWallWithin(maze.tiling(), maze.bounds(),
                      [&](Edge wall) { maze.setOpen(wall, hard->isOpen(wall)); });
}

} // namespace mazewright
