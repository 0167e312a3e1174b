#include "core/generate/rework.h"

#include "core/generate/swaps.h"
#include "core/model/bridges.h"
#include "core/model/halls.h"
#include "core/solve/survey.h"

#include <algorithm>
#include <cmath>

// Makes a finished maze easier or harder, by climbing towards a range of effort one swap at a time. A swap
// opens one wall and closes another on the loop that this makes, so the maze stays as connected as it was.
//
// Say that the effort is 120, and 300 to 400 is wanted. SwapFinder (swaps.cpp) forecasts which swaps would
// add about 200. Each is tried on the real maze, by walking it, and the first that comes nearer is kept: 120,
// 270, 330. If none does, a few random swaps are tried; if none of those does either, one is kept anyway, to
// get off the spot. When the trials run out, the maze goes back to the nearest that it has been.
//
// The numbers here were chosen by trial, and no theory lies behind them. Seeds depend on every one.

namespace mazewright {
namespace {

class Rework {
public:
    Rework(Maze& maze, EffortRange range, const ReworkOptions& options, Progress progress)
        : maze_(maze),
          range_(range),
          area_(options.area.value_or(maze.bounds()).intersected(maze.bounds())),
          mirror_(options.mirror),
          progress_(progress),
          random_(~options.seed),
          route_(routeOf(maze)),
          network_(maze),
          effort_(GreedyWalker(network_, route_).effort())
    {
    }

    void run()
    {
        // Each trial walks the whole maze. A large one needs few, since its branches are large too; a small
        // one has few good swaps, and gets many trials to find them by chance.
        constexpr std::int64_t roomsToWalk = 2'000'000; // In all, which takes a fraction of a second.
        trialsLeft_ = std::clamp<std::int64_t>(roomsToWalk / maze_.tiling().roomCount(), 300, 10'000);
        const std::int64_t trials = trialsLeft_;
        std::int64_t leastMiss = effort_ ? std::abs(missOf(*effort_)) : 0;
        while (leastMiss != 0 && trialsLeft_ > 0) {
            progress_.report(trials - trialsLeft_, trials);
            makeOneSwap();
            if (std::abs(missOf(*effort_)) < leastMiss) {
                leastMiss = std::abs(missOf(*effort_));
                sinceBest_.clear();
            }
        }
        toggle(sinceBest_);
    }

private:
    /// Whether a swap has to help to be kept.
    enum class Keep : std::uint8_t { IfBetter, Anyway };

    /// What would have to be added to that effort to bring it into the range.
    [[nodiscard]] std::int64_t missOf(std::int64_t effort) const
    {
        return std::clamp(effort, range_.least, range_.most) - effort;
    }

    void makeOneSwap()
    {
        const SwapFinder finder(maze_, network_, route_, area_, progress_);
        // Aiming at the very edge of the range would approach it in ever smaller steps, so aim inside.
        const std::int64_t miss = missOf(*effort_);
        const std::int64_t depth = std::min((range_.most - range_.least) / 4, std::abs(miss) / 2);
        const std::vector<Swap> swaps = finder.promising(miss + (miss > 0 ? depth : -depth), random_);
        if (std::ranges::any_of(swaps, [this](const Swap& swap) { return tryOut(swap, Keep::IfBetter); }))
            return;
        // Forecasts miss swaps within one branch, and are rough where there are loops.
        constexpr int blindTrials = 8;
        for (int trial = 0; trial < blindTrials; ++trial) {
            if (tryOut(finder.any(random_), Keep::IfBetter))
                return;
        }
        // A short cut often turns rooms into decoys, which the next swaps can then take out of the walker's
        // way.
        tryOut(swaps.empty() ? finder.any(random_) : random_.pick(swaps), Keep::Anyway);
    }

    bool tryOut(const std::optional<Swap>& swap, Keep keep)
    {
        --trialsLeft_;
        if (!swap)
            return false;
        std::vector<Edge> changed;
        for (const Edge wall : {swap->opened, swap->closed}) {
            for (const Edge image : mirror_.images(wall, maze_.tiling())) {
                if (isFreeWall(maze_, image) && maze_.isOpen(image) != (wall == swap->opened)) {
                    maze_.setOpen(image, wall == swap->opened);
                    changed.push_back(image);
                }
            }
        }
        Network network(maze_);
        const std::optional<std::int64_t> effort = GreedyWalker(network, route_).effort();
        const bool isWanted =
            effort && (keep == Keep::Anyway || std::abs(missOf(*effort)) < std::abs(missOf(*effort_)));
        if (!isWanted || (mirror_.any() && !hasSameShape(survey(network), survey(network_)))) {
            toggle(changed);
            return false;
        }
        network_ = std::move(network);
        effort_ = effort;
        sinceBest_.insert(sinceBest_.end(), changed.begin(), changed.end());
        return true;
    }

    void toggle(const std::vector<Edge>& walls)
    {
        for (const Edge wall : walls)
            maze_.setOpen(wall, !maze_.isOpen(wall));
    }

    /// With a mirror, the mirrored copies of a swap may not lie on loops of their own.
    static bool hasSameShape(const Survey& a, const Survey& b)
    {
        return a.regions == b.regions && a.loops == b.loops;
    }

    Maze& maze_;
    EffortRange range_;
    Rect area_;
    Mirror mirror_;
    Progress progress_;
    Random random_;
    Route route_;
    Network network_;
    std::optional<std::int64_t> effort_;
    std::int64_t trialsLeft_ = 0;
    std::vector<Edge> sinceBest_; ///< The walls that have changed.
};

} // namespace

EffortRange EffortRange::of(Difficulty difficulty, const Maze& maze)
{
    const std::int64_t rooms = countRooms(maze);
    return of(difficulty, rooms, UsualEffort(rooms, maze.tiling().kind()));
}

// Seeds depend on these whole numbers. At no size does one change if std::pow is off by four units
// in the last place, so every system gets the same.
EffortRange EffortRange::of(Difficulty difficulty, std::int64_t rooms, const UsualEffort& usual)
{
    // Easy is under usual.low and hard over usual.high. These ranges keep well clear of both, which differ by
    // a quarter or so between grids and shapes.
    const auto times = [](double share, double effort) { return std::llround(share * effort); };
    if (difficulty == Difficulty::Easy)
        return {0, times(0.7, usual.low)};
    if (difficulty == Difficulty::Hard)
        return {std::llround(std::lerp(usual.high, 2 * rooms, 0.25)), 2 * rooms};
    return {times(0.7, usual.low) + times(0.3, usual.high), times(0.35, usual.low) + times(0.65, usual.high)};
}

EffortRange EffortRange::harderThan(std::int64_t effort, std::int64_t rooms)
{
    const std::int64_t least = effort + std::max(effort / 3, rooms / 10) + 1;
    return {least, 2 * least};
}

EffortRange EffortRange::easierThan(std::int64_t effort)
{
    return {effort / 2, effort * 3 / 4};
}

std::optional<std::int64_t> effortOf(DesignView design, Progress progress)
{
    return GreedyWalker(Network(design, progress), routeOf(design)).effort(progress);
}

void reworkTo(Maze& maze, EffortRange range, const ReworkOptions& options, Progress progress)
{
    const HallLocks halls(maze);
    Rework(maze, range, options, progress).run();
}

} // namespace mazewright
