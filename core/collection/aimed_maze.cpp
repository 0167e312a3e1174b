#include "core/collection/aimed_maze.h"

#include "core/edit/entrances.h"
#include "core/generate/generator.h"
#include "core/generate/rework.h"

#include <cmath>

namespace mazewright {
namespace {

std::int64_t toleranceFor(std::int64_t aim)
{
    return std::max<std::int64_t>(1, aim * 7 / 100);
}

/// The median solution of plain backtracker mazes is about 0.75 times the rooms to the power 7/8.
bool isWorthSolving(const Challenge& challenge, std::int64_t rooms)
{
    const auto count = static_cast<double>(rooms);
    return static_cast<double>(challenge.moves) >= 0.6 * count / std::sqrt(std::sqrt(std::sqrt(count))) &&
           challenge.decoys >= std::min<std::int64_t>(3, 1 + rooms / 50);
}

struct OuterDoor {
    Cell room;
    Edge wall;
};

/// The place for an entrance that is nearest to `place`, where height counts most.
std::optional<OuterDoor> outerDoorNear(const Maze& maze, Point place)
{
    const Tiling& tiling = maze.tiling();
    std::optional<OuterDoor> nearest;
    double least = std::numeric_limits<double>::max();
    for (const Cell room : maze.bounds()) {
        for (const Side side : sidesOfRoom(maze, room)) {
            if (maze.isInner(tiling.wallAt(room, side)) || !tiling.suitsEntrance(room, side))
                continue;
            const Point offset = tiling.curveAt(room, side).middle() - place;
            if (const double distance = std::abs(offset.x) + 2 * std::abs(offset.y);
                distance < least - hair) {
                least = distance;
                nearest = {room, tiling.wallAt(room, side)};
            }
        }
    }
    return nearest;
}

} // namespace

bool isNearEffort(std::int64_t effort, std::int64_t aim)
{
    return std::abs(effort - aim) <= toleranceFor(aim);
}

std::int64_t carveForEffort(Maze& maze, std::int64_t effort, double bridges, Random& random,
                            Progress progress)
{
    // Each try of a small maze is quick, and few of those are good.
    const std::int64_t rooms = countRooms(maze);
    const int tries = rooms < 300 ? 30 : 8;
    // A third of the tolerance, so that neighbours in a book seldom change places.
    const EffortRange range{effort - toleranceFor(effort) / 3, effort + toleranceFor(effort) / 3 + 1};
    const auto rank = [effort](const Challenge& challenge) {
        return isNearEffort(challenge.effort, effort) ? challenge.moves + 3 * challenge.decoys
                                                      : -std::abs(challenge.effort - effort);
    };

    const Maze blank = maze;
    std::optional<Challenge> best;
    for (int trial = 0; trial < tries; ++trial) {
        Maze carved = blank;
        const std::uint64_t seed = random.next();
        generate(carved,
                 {.generator = &usualGeneratorFor(blank),
                  .seed = seed,
                  .braid = blank.braidShare(),
                  .bridges = bridges,
                  .halls = blank.hallsWanted()},
                 progress);
        reworkTo(carved, range, {seed}, progress);
        carved.forgetOrigin(); // Its seed alone would give another maze.
        const std::optional<Challenge> challenge = challengeOf(carved, progress);
        if (!challenge)
            throw Error("its shape or its locks part the start from the goal, so it cannot be carved anew");
        const bool isGood = isNearEffort(challenge->effort, effort) && isWorthSolving(*challenge, rooms);
        if (isGood || !best || rank(*challenge) > rank(*best)) {
            best = challenge;
            maze = std::move(carved);
        }
        if (isGood)
            break;
    }
    return best.value().effort;
}

void placeEndsAcross(Maze& maze, Random& random)
{
    const Point span = maze.tiling().extent().high;
    const double across = random.between(1, 9) / 10.0;
    std::optional<OuterDoor> start = outerDoorNear(maze, {span.x * across, 0});
    std::optional<OuterDoor> goal = outerDoorNear(maze, {span.x * (1 - across), span.y});
    // A page is read from the top, so most mazes are too.
    if (random.below(3) == 0)
        std::swap(start, goal);
    closeEntrances(maze);
    if (start && goal && start->room != goal->room) {
        maze.setMarkers({start->room, {goal->room}});
        maze.setOpen(start->wall, true);
        maze.setOpen(goal->wall, true);
    }
    openEntrances(maze);
}

} // namespace mazewright
