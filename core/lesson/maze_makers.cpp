#include "core/lesson/maze_makers.h"

#include <numeric>

namespace mazewright {
namespace {

/// The rooms numbered depth first, so that each has those beyond it in one stretch of numbers.
struct Stretch {
    std::uint32_t own = 0; ///< From 1.
    std::uint32_t end = 0;

    [[nodiscard]] bool holds(Stretch other) const { return other.own >= own && other.own < end; }
};

template <class Accepts>
Sides passagesWhere(const Maze& maze, Cell room, Accepts accepts)
{
    return passagesOf(maze, room).where([&](Side side) { return accepts(maze.tiling().across(room, side)); });
}

} // namespace

// Of two rooms with a wall between them, one must lie on the way from the start to the other. So the start
// lies behind one of the two, as seen from the other. Each wall gives a vote to all those rooms, and a start
// needs every vote.
std::optional<Cell> backtrackersStartIn(const Maze& maze, Cell anyRoom, Progress progress)
{
    const Tiling& tiling = maze.tiling();
    Grid<Stretch> stretches(maze.size());
    std::uint32_t next = 1;
    for (std::vector<Cell> way{anyRoom}; !way.empty();) {
        progress.tick(next, tiling.roomCount());
        const Cell room = way.back();
        if (stretches[room].own == 0)
            stretches[room].own = next++;
        stretches[room].end = next;
        if (const Sides onward = passagesWhere(maze, room, [&](Cell to) { return stretches[to].own == 0; });
            onward.empty())
            way.pop_back();
        else
            way.push_back(tiling.across(room, onward[0]));
    }

    // Each is the difference from the room before.
    std::vector<std::int32_t> votes(next + 1);
    const auto vote = [&votes](Stretch rooms, int count) {
        votes[rooms.own] += count;
        votes[rooms.end] -= count;
    };
    const auto voteBehind = [&](Cell room, Cell other) {
        if (!stretches[room].holds(stretches[other])) {
            vote(stretches[room], 1);
            return;
        }
        const Sides towards = passagesWhere(maze, room, [&](Cell to) {
            return stretches[room].holds(stretches[to]) && stretches[to].holds(stretches[other]);
        });
        vote(stretches[anyRoom], 1);
        vote(stretches[tiling.across(room, towards[0])], -1);
    };
    std::int32_t walls = 0;
    forEachWallWithin(tiling, maze.bounds(), [&](Edge wall) {
        if (maze.isInner(wall) && !maze.isOpen(wall)) {
            ++walls;
            voteBehind(wall.first(), wall.second());
            voteBehind(wall.second(), wall.first());
        }
    });
    std::partial_sum(votes.begin(), votes.end(), votes.begin());
    for (const Cell room : maze.bounds()) {
        if (maze.isRoom(room) && votes[stretches[room].own] == walls)
            return room;
    }
    return std::nullopt;
}

// That loop is run, but may go only through the maze's passages. Where it has a choice of them each is tried.
// A try fails at a room that has an unvisited neighbour and no passage to one, since the loop would have
// opened a wall there.
std::optional<bool> couldQueueMake(const Maze& maze, Cell first, Progress progress)
{
    struct Move {
        Cell from;
        Cell to;
        Sides untried;
        std::size_t popped = 0;
    };
    const Tiling& tiling = maze.tiling();
    const auto rooms = static_cast<std::size_t>(countRooms(maze));
    Grid<Code> visited(maze.size());
    const auto isUnvisited = [&](Cell room) { return maze.isRoom(room) && visited[room] == Code{}; };
    // Each move pushes the room that it leaves, so the moves are also the queue.
    std::vector<Move> moves;
    std::size_t popped = 0;
    Cell current = first;
    visited[first] = Code{1};

    // A tenth of a second. Other algorithms are ruled out long before, at their first dead ends.
    constexpr std::int64_t mostSteps = 2'000'000;
    for (std::int64_t step = 0; step < mostSteps; ++step) {
        progress.tick(step, mostSteps);
        if (moves.size() + 1 == rooms)
            return true;
        Sides onward = passagesWhere(maze, current, isUnvisited);
        if (tiling.sidesOf(current)
                .where([&](Side side) { return isUnvisited(tiling.across(current, side)); })
                .empty()) {
            current = moves.at(popped++).from;
            continue;
        }
        for (; onward.empty(); moves.pop_back()) {
            if (moves.empty())
                return false;
            visited[moves.back().to] = Code{};
            current = moves.back().from;
            onward = moves.back().untried;
            popped = moves.back().popped;
        }
        const Cell to = tiling.across(current, onward[0]);
        moves.push_back({current, to, onward.where([&](Side side) { return side != onward[0]; }), popped});
        visited[to] = Code{1};
        current = to;
    }
    return std::nullopt;
}

} // namespace mazewright
