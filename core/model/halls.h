#pragma once

#include "core/model/design.h"

// A hall is not stored. In a maze that wants halls it is wherever square rooms lie open round a post, so that
// the Wall tool can reshape one, and every edit carries it along.
namespace mazewright {

inline bool wantsHalls(const Maze& maze)
{
    return maze.hallsWanted() > 0 && maze.tiling().isSquare();
}

/// Whether the post at the bottom right of that room stands in a hall. Takes any cell.
bool isHallPost(const Maze& maze, Cell room);

/// The rooms that have such a post, in reading order.
std::vector<Cell> hallPostsOf(const Maze& maze);

struct HallCount {
    std::int64_t halls = 0;
    std::int64_t loops = 0; ///< Those within halls: one round each post.
};
HallCount countHalls(const Maze& maze);

/// Locks the passages within halls while it lives, so that whatever moves walls leaves them open.
class HallLocks {
public:
    explicit HallLocks(Maze& maze);
    ~HallLocks();
    HallLocks(const HallLocks&) = delete;
    HallLocks& operator=(const HallLocks&) = delete;

private:
    Maze& maze_;
    std::vector<Wall> locked_;
};

} // namespace mazewright
