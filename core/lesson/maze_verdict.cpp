#include "core/lesson/maze_verdict.h"

#include "core/lesson/maze_makers.h"
#include "core/model/bridges.h"

#include <algorithm>
#include <utility>

namespace mazewright {
namespace {

struct RoomPair {
    Cell room;
    Cell other;
};

/// A walk through the passages, depth first, that notes the first sign of each kind of fault.
class PassageWalk {
public:
    PassageWalk(const Maze& maze, Cell first, Progress progress)
        : maze_(maze), tiling_(maze.tiling()), notes_(maze.size())
    {
        Cell room = first;
        notes_[room].state = State::OnTheWay;
        for (std::int64_t moves = 0;; ++moves) {
            progress.tick(moves, 2 * tiling_.roomCount());
            if (const std::optional<Side> onward = lookRound(room, room == first)) {
                branches = branches || (!choices.empty() && room != newest);
                newest = tiling_.across(room, *onward);
                notes_[newest] = {State::OnTheWay, tiling_.sideBetween(newest, room).value()};
                choices.push_back(*onward);
                room = newest;
                continue;
            }
            notes_[room].state = State::Left;
            if (room == first)
                break;
            room = tiling_.across(room, notes_[room].back);
        }
        first_ = first;
    }

    [[nodiscard]] bool hasReached(Cell room) const { return notes_[room].state != State::Unseen; }

    [[nodiscard]] std::vector<Cell> wayTo(Cell room) const
    {
        std::vector<Cell> way{room};
        while (way.back() != first_)
            way.push_back(tiling_.across(way.back(), notes_[way.back()].back));
        std::ranges::reverse(way);
        return way;
    }

    std::vector<Side> choices;
    Cell newest;
    bool branches = false;
    std::optional<RoomPair> loop;
    std::optional<RoomPair> onTwoBranches;

private:
    enum class State : std::uint8_t { Unseen, OnTheWay, Left };
    struct Note {
        State state = State::Unseen;
        Side back;
    };

    std::optional<Side> lookRound(Cell room, bool isFirst)
    {
        std::optional<Side> onward;
        for (const Side side : tiling_.sidesOf(room)) {
            const Cell other = tiling_.across(room, side);
            if (!maze_.isRoom(other) || (!isFirst && side == notes_[room].back))
                continue;
            const State state = notes_[other].state;
            if (!maze_.isOpen(tiling_.wallAt(room, side))) {
                // On the way back, the rooms that have been left are its own descendants.
                if (state == State::Left && room == newest && !onTwoBranches)
                    onTwoBranches = {room, other};
            } else if (state == State::Unseen) {
                onward = onward.value_or(side);
            } else if (state == State::OnTheWay && !loop) {
                loop = {room, other};
            }
        }
        return onward;
    }

    const Maze& maze_;
    const Tiling& tiling_;
    Grid<Note> notes_;
    Cell first_;
};

unsigned passagesFrom(const Maze& maze, Cell room)
{
    return passagesOf(maze, room).size();
}

/// A walk that goes on for as long as it can leaves none, whichever room it then takes from its list.
bool hasDeadEndsSideBySide(const Maze& maze, Cell first)
{
    const auto isDeadEnd = [&](Cell room) {
        return room != first && maze.isRoom(room) && passagesFrom(maze, room) == 1;
    };
    bool found = false;
    forEachWallWithin(maze.tiling(), maze.bounds(), [&](Edge wall) {
        found = found || (isDeadEnd(wall.first()) && isDeadEnd(wall.second()));
    });
    return found;
}

Verdict loopVerdict(const PassageWalk& walk, Cell first)
{
    const auto [room, other] = walk.loop.value();
    std::vector<Cell> round = walk.wayTo(room);
    round.erase(round.begin(), std::ranges::find(round, other));
    round.push_back(other);
    const std::string fact =
        concat("The door between ", room, " and ", other, " closes a loop, and the backtracker makes none. ");
    return {.code = other == first ? "start-not-visited" : "loop",
            .message = fact + (other == first
                                   ? concat("Most likely ", first, " is not marked visited before the loop.")
                                   : "Most likely visited rooms can be chosen again."),
            .room = room,
            .other = other,
            .ways = {round}};
}

std::optional<Verdict> cutOffVerdict(const Maze& maze, const PassageWalk& walk, Cell first)
{
    std::optional<Cell> cutOff;
    bool hasDoorsThere = false;
    for (const Cell room : maze.bounds()) {
        if (maze.isRoom(room) && !walk.hasReached(room)) {
            cutOff = cutOff.value_or(room);
            hasDoorsThere = hasDoorsThere || passagesFrom(maze, room) > 0;
        }
    }
    if (!cutOff)
        return std::nullopt;

    const auto because = [&](const char* code, const std::string& likely) {
        return Verdict{code,
                       concat(*cutOff, " cannot be reached from ", first,
                              ", and the backtracker reaches every room. ", likely),
                       cutOff, first};
    };
    if (hasDoorsThere)
        return because("one-way-door", "The maze is in pieces, so most likely connectRooms makes each door "
                                       "one way only: it must set a door in both rooms. Or an index of -1 "
                                       "wraps round, or print() leaves doors out.");
    if (walk.choices.empty())
        return because("no-doors",
                       "There is no door at all, so most likely connectRooms sets none, or is never called.");
    if (!walk.branches)
        return because(
            "no-push",
            concat("The maze is one corridor that ends at ", walk.newest,
                   ", so most likely no room is pushed on the stack, and there is nothing to go back to."));
    return because("stops-early", "Most likely the loop ends while rooms are still unvisited.");
}

Verdict branchesVerdict(const Maze& maze, const PassageWalk& walk, Cell first, Progress progress)
{
    const Cell room = walk.onTwoBranches.value().room;
    const Cell other = walk.onTwoBranches.value().other;
    const auto because = [&](const char* code, const std::string& likely) {
        return Verdict{.code = code,
                       .message = concat(
                           room, " and ", other, " are side by side, but neither is on the way from ", first,
                           " to the other. The backtracker would have gone on from whichever it "
                           "reached first into the other. ",
                           likely),
                       .room = room,
                       .other = other,
                       .ways = {walk.wayTo(room), walk.wayTo(other)}};
    };
    if (maze.origin() && maze.origin()->algorithm != backtracker::entry.id)
        return because("other-algorithm",
                       concat("This maze was first generated with ", maze.origin()->algorithm, "."));
    const std::optional<bool> isQueue =
        hasDeadEndsSideBySide(maze, first) ? false : couldQueueMake(maze, first, progress);
    if (isQueue == false)
        return because("other-algorithm", "Nor would a queue in place of the stack make it. Most likely "
                                          "another algorithm did, such as hunt-and-kill, or it was edited.");
    return because(
        "queue",
        isQueue ? "A queue in place of the stack would make it: most likely pop(0) where pop() is meant."
                : "It begins as a queue in place of the stack would, but is too large to be sure of that.");
}

} // namespace

Verdict verifyMaze(const Maze& maze, Progress progress, FirstRoom allowed)
{
    Cell first;
    while (maze.contains(first) && maze.isSolid(first))
        first = maze.bounds().after(first);
    if (!maze.contains(first))
        throw Error("the maze has no rooms");
    first = allowed.given.value_or(first);
    if (!maze.isRoom(first))
        throw Error(concat("the first room, ", first, ", is no room of the maze"));

    if (hasBridges(maze))
        throw Error("the assignment's maze has no bridges, so one that has them cannot be judged by it");

    PassageWalk walk(maze, first, progress);
    if (walk.loop)
        return loopVerdict(walk, first);
    if (std::optional<Verdict> verdict = cutOffVerdict(maze, walk, first))
        return std::move(*verdict);
    if (walk.onTwoBranches) {
        const std::optional<Cell> start = backtrackersStartIn(maze, first, progress);
        if (!start)
            return branchesVerdict(maze, walk, first, progress);
        if (allowed.isAny)
            return verifyMaze(maze, progress, {.given = start});
        return {"other-start",
                concat("The backtracker could have made this maze starting from ", *start, ", but not from ",
                       first, "."),
                start, first};
    }
    return {.message = concat("The backtracker could have made this maze, starting from ", first, "."),
            .choices = std::move(walk.choices)};
}

Replay replayOf(Maze maze, const Verdict& verdict, Progress progress)
{
    // The assignment knows neither locks nor portals.
    forEachWallWithin(maze.tiling(), maze.bounds(), [&maze](Edge wall) { maze.setLocked(wall, false); });
    setMarker(maze, &Markers::portals, {});

    Replay replay{CarvedRun::record(
        std::move(maze), {.generator = &backtracker::entry, .choices = verdict.choices}, progress)};
    replay.run.result.setOrigin({});
    std::size_t made = 0;
    forEachStepKind(*replay.run.recording, 0, [&](const StepKind& kind) {
        if (made == verdict.choices.size())
            return false;
        made += static_cast<std::size_t>(kind.role == StepRole::Choice);
        ++replay.lastStep;
        return true;
    });
    return replay;
}

} // namespace mazewright
