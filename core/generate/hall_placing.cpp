#include "core/generate/hall_placing.h"

#include "core/model/bridges.h"
#include "core/model/random.h"

#include <cmath>

// Halls are opened before any carving, so that no generator needs to know of them: to a generator each is a
// group of rooms that are connected already. They are dropped at random, with a room's width between any two.

namespace mazewright {
namespace {

constexpr int leastHallSide = 2;

/// Lets the halls cover about a third of the rooms, and none be more than a screen of a game shows.
int longestHallSide(Rect area, int halls)
{
    constexpr int mostSide = 7;
    const double roomsForEach = static_cast<double>(area.size().area()) / halls;
    return std::clamp(static_cast<int>(0.7 * std::sqrt(roomsForEach)), leastHallSide, mostSide);
}

class HallSite {
public:
    HallSite(Maze& maze, Rect area) : maze_(maze), area_(area), isTaken_(maze.size())
    {
        // A room that is linked to another already could close a loop through the hall.
        forEachLink(maze, [this](Cell a, Cell b) { isTaken_[a] = isTaken_[b] = Code{1}; });
    }

    /// Returns whether there was room for it.
    bool open(Rect hall)
    {
        bool isFree = hall.intersected(area_) == hall && std::ranges::all_of(hall, [this](Cell room) {
                          return maze_.isRoom(room) && isTaken_[room] == Code{};
                      });
        if (isFree)
            forEachWallWithin(hall, [&](Wall wall) { isFree = isFree && !maze_.isLocked(wall); });
        if (!isFree)
            return false;
        forEachWallWithin(hall, [this](Wall wall) { maze_.setOpen(wall, true); });
        for (const Cell room : hall.grown(1))
            isTaken_[room] = Code{1};
        return true;
    }

private:
    Maze& maze_;
    Rect area_;
    Grid<Code> isTaken_;
};

} // namespace

void checkHalls(const Maze& maze, const GenerateOptions& options)
{
    if (options.halls <= 0)
        return;
    requireSquare(maze.tiling(), "a hall");
    if (options.mirror.any())
        throw Error("halls are placed at random, so they cannot be mirrored; turn the mirror off");
}

void placeHalls(Maze& maze, const GenerateOptions& options, Rect area, Progress progress)
{
    closeFreeWalls(maze, area);
    HallSite site(maze, area);
    // Other numbers than the generator's own and the bridges', which come from the seed too.
    Random random(Random(~options.seed).next());
    int wanted = options.halls;

    constexpr int triesForEach = 40;
    const int longest = longestHallSide(area, wanted);
    const int shortest = std::max(leastHallSide, (longest + 1) / 2);
    for (int tries = triesForEach * wanted; tries > 0 && wanted > 0; --tries) {
        progress.checkCancelled();
        const int rows = std::min(random.between(shortest, longest), area.size().rows);
        const int cols = std::min(random.between(shortest, longest), area.size().cols);
        const int top = random.between(area.top, area.bottom - rows);
        const int left = random.between(area.left, area.right - cols);
        wanted -= static_cast<int>(std::min(rows, cols) >= leastHallSide &&
                                   site.open(Rect::at({top, left}, {rows, cols})));
    }
    // Chance has missed the last gaps.
    for (auto corner = area.begin(); wanted > 0 && corner != area.end(); ++corner)
        wanted -= static_cast<int>(site.open(Rect::at(*corner, {leastHallSide, leastHallSide})));
}

} // namespace mazewright
