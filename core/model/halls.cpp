#include "core/model/halls.h"

#include "core/model/bridges.h"
#include "core/model/disjoint_sets.h"

namespace mazewright {
namespace {

std::array<Wall, 4> wallsAtPost(Cell room)
{
    const Cell across = room + Cell{1, 1};
    return {Wall(room, Direction::East), Wall(room, Direction::South), Wall(across, Direction::North),
            Wall(across, Direction::West)};
}

} // namespace

bool isHallPost(const Maze& maze, Cell room)
{
    return wantsHalls(maze) && maze.contains(room) && maze.contains(room + Cell{1, 1}) &&
           std::ranges::all_of(wallsAtPost(room), [&maze](Wall wall) {
               return maze.isPassage(wall) && !touchesBridge(maze, wall);
           });
}

std::vector<Cell> hallPostsOf(const Maze& maze)
{
    std::vector<Cell> posts;
    if (wantsHalls(maze))
        std::ranges::copy_if(maze.bounds(), std::back_inserter(posts),
                             [&maze](Cell room) { return isHallPost(maze, room); });
    return posts;
}

HallCount countHalls(const Maze& maze)
{
    const std::vector<Cell> posts = hallPostsOf(maze);
    HallCount count{std::ssize(posts), std::ssize(posts)};
    DisjointSets sets(static_cast<Index>(posts.size()));
    for (Index number = 0; number < posts.size(); ++number) {
        for (const Direction side : {Direction::East, Direction::South}) {
            const Cell next = posts[number].toward(side);
            const auto found = std::ranges::lower_bound(posts, next);
            if (found != posts.end() && *found == next &&
                sets.join(number, static_cast<Index>(found - posts.begin())))
                --count.halls;
        }
    }
    return count;
}

HallLocks::HallLocks(Maze& maze) : maze_(maze)
{
    for (const Cell post : hallPostsOf(maze)) {
        for (const Wall wall : wallsAtPost(post)) {
            if (!maze.isLocked(wall))
                maze.setLocked(locked_.emplace_back(wall), true);
        }
    }
}

HallLocks::~HallLocks()
{
    for (const Wall wall : locked_)
        maze_.setLocked(wall, false);
}

} // namespace mazewright
