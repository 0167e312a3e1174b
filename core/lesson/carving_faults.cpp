#include "core/lesson/carving_faults.h"

#include "core/lesson/restarts.h"
#include "core/model/words.h"

namespace mazewright::carving_faults {
namespace {

/// Nothing where the clues do not say.
using Finding = std::optional<Verdict>;

std::string whatComesNext(const CarvingState& state)
{
    if (state.isComplete())
        return "Every room is visited, so the loop should end.";
    if (state.nextFrom() == state.current)
        return concat("Next it should choose an unvisited neighbour of ", state.current,
                      ", and connect the two.");
    return concat(state.current, " is a dead end, so it should pop rooms back to ", state.nextFrom(),
                  " and go on from there.");
}

Verdict notMarked(Cell room, const std::optional<SourceLine>& line)
{
    return {"not-marked",
            concat(room,
                   " has its door but is not marked visited. After this line, the chosen room should become "
                   "the current one, and its visited be set to True."),
            room,
            {},
            line};
}

Finding otherAlgorithm(const CarvingState& state, const std::string& deed, Cell room,
                       const std::optional<SourceLine>& line)
{
    Restart restart = restartIn(state.carving, state.course.start);
    // Its loop has been followed, and keeps no list.
    if (restart == Restart::QueueOrHunt && !state.clues.marked.empty() && !state.course.hasOwnStack)
        restart = Restart::Hunt;
    if (restart == Restart::Hunt)
        return Verdict{"other-algorithm",
                       deed + "At each dead end it searches the rows for a room to go on from. That is "
                              "hunt-and-kill; the backtracker pops its stack.",
                       room, state.nextFrom(), line};
    if (restart != Restart::Unknown)
        return Verdict{
            "queue",
            concat(deed,
                   "It always goes on from the oldest room that has a way on, as a queue would. A stack "
                   "gives the newest.",
                   restart == Restart::Queue ? ""
                                             : " Hunt-and-kill would have made the same doors here; a "
                                               "larger maze would tell which it is."),
            room, state.nextFrom(), line};
    return {};
}

/// Why it passes over a room that has a way on, if the clues say.
Finding whyItLeavesOut(const CarvingState& state)
{
    if (const auto push = state.clues.pushedInstead.find(state.nextFrom());
        push != state.clues.pushedInstead.end())
        return Verdict{
            "wrong-push",
            concat("It never comes back to ", state.nextFrom(),
                   ", which has an unvisited neighbour. When it "
                   "left that room it pushed the chosen room. It should push the room that it leaves."),
            state.nextFrom(),
            {},
            push->second};
    // The room that it has just chosen may be marked ahead of its door.
    const auto early = std::ranges::find_if(state.clues.marked, [&state](Cell room) {
        return !state.maze.isVisited(room) && directionBetween(room, state.nextFrom());
    });
    if (early != state.clues.marked.end())
        return Verdict{"marked-early",
                       concat(*early,
                              " is marked visited, but no door leads there yet, so it is passed over. Only "
                              "the chosen room should be marked."),
                       *early, state.nextFrom(), state.clues.lastDoor};
    return {};
}

Verdict endlessLoop(const CarvingState& state, const seen::Ended& end, bool isStranded)
{
    if (state.doors() > 0 && !state.isComplete() && state.lacksMark(state.current))
        return notMarked(state.current, state.clues.lastDoor);
    const std::string what = end.how == seen::Ending::TimedOut
                                 ? concat("It is still running after ", end.detail, " s. ")
                                 : "It goes round and round, and gets no further. ";
    const std::string_view cause =
        !state.course.hasOwnStack || (!isStranded && !state.clues.lastPop) || state.isComplete() ? ""
        : state.clues.lastPop ? " Rooms are popped, but the popped room does not become the "
                                "current one, or the stack runs out too soon."
                              : " No room is popped: see that the stack is made once, before the "
                                "loop, and that pop() takes from it.";
    return {"endless-loop",
            concat(what, whatComesNext(state), cause),
            state.current,
            {},
            state.clues.lastPop && !state.isComplete() ? state.clues.lastPop : end.line};
}

} // namespace

Verdict noNeighbours(const CarvingState& state, const seen::Door& door)
{
    const Cell from = door.first;
    const Cell to = door.second;
    const std::string deed = concat("It connects ", from, " to ", to);
    if (!state.maze.contains(from) || !state.maze.contains(to))
        return {
            "not-adjacent",
            concat(deed, ", outside the maze of ", state.maze.size(), ". Rows come first, and count from 0."),
            state.current,
            {},
            door.line};
    const bool wraps = (from.row == 0 && to == Cell{state.maze.numRows() - 1, from.col}) ||
                       (from.col == 0 && to == Cell{from.row, state.maze.numCols() - 1});
    if (wraps && from != to)
        return {"negative-index", deed + ", right across the maze, as when an index of -1 wraps round.", to,
                from, door.line};
    return {"not-adjacent", deed + ", but the two are not side by side.", to, from, door.line};
}

Verdict oneWayDoor(const CarvingState& state)
{
    const Cell from = state.stack.empty() ? state.current : state.stack.back();
    return {"one-way-door",
            concat("The door between ", from, " and ", state.current,
                   " is not set in both rooms, each on the side that faces the other."),
            state.current, from, state.clues.lastDoor};
}

Verdict intoVisitedRoom(const CarvingState& state, Cell from, Cell to, const std::optional<SourceLine>& line)
{
    if (state.lacksMark(to))
        return notMarked(to, line);
    return {"loop",
            concat("It connects ", from, " to ", to, ", which has been visited, and that makes a loop. ",
                   whatComesNext(state)),
            to, from, line};
}

Verdict fromWrongRoom(const CarvingState& state, Cell from, const std::optional<SourceLine>& line)
{
    const std::string deed = concat("It goes on from ", from, ", not from ", state.nextFrom(), ". ");
    if (Finding known = otherAlgorithm(state, deed, from, line))
        return *known;
    if (Finding known = whyItLeavesOut(state))
        return *known;
    if (!state.hasWayOn(state.current))
        return {"wrong-room",
                concat(deed, whatComesNext(state),
                       " Each door should push the room that is left, and each pop take one."),
                from, state.nextFrom(), state.clues.lastPop ? state.clues.lastPop : line};
    return {"wrong-room",
            concat(deed, "It passes over ", state.current,
                   ", which has an unvisited neighbour. The room that is chosen, or popped, should be "
                   "the current one until it is a dead end."),
            from, state.current, state.clues.lastPop ? state.clues.lastPop : line};
}

Verdict backToWrongRoom(const CarvingState& state, const seen::WentBack& back)
{
    const Cell due = state.stack.empty() ? state.current : state.stack.back();
    const std::string deed = concat("It goes back from ", state.current, " to ", back.room, ". ");
    if (Finding other = otherAlgorithm(state, deed, back.room, back.line))
        return *other;
    return {"wrong-room",
            deed + (state.hasWayOn(state.current) ? whatComesNext(state)
                                                  : concat("The newest room on the stack is ", due, ".")),
            back.room, due, back.line};
}

Verdict atTheEnd(const CarvingState& state, const seen::Ended& end)
{
    using enum seen::Ending;
    if (state.isComplete() &&
        (end.how == Returned || end.how == LogEnds || end.how == Slow || end.how == Unable))
        return {.message = concat("It carves as the assignment does: ", counted(state.doors(), "door"),
                                  ", and every room visited.")};
    if (end.how == Unable)
        return {.code = Verdict::notJudged, .message = end.detail, .line = end.line};
    if (end.how == Slow)
        return {.code = Verdict::notJudged,
                .message = concat("After ", end.detail, " s it was still at work, with ",
                                  counted(state.doors(), "door"), " made rightly. Try a smaller maze.")};

    const bool isStranded = !state.isComplete() && state.doors() > 0 && !state.hasWayOn(state.current);
    const bool mayLackStack =
        end.how != LogEnds && (end.how != Raised || end.detail.find("empty") != std::string::npos);
    if (isStranded && mayLackStack && !state.clues.hasPushed && state.course.hasOwnStack)
        return {"no-push",
                concat("At the dead end ", state.current, " it should pop ", state.stack.back(),
                       ", but no room has been pushed. Push the current room on the stack each time "
                       "before moving on."),
                state.current, state.stack.back(), state.clues.lastDoor};
    if (end.how == Raised)
        return {"exception",
                concat(end.detail, state.isComplete()  ? " The maze itself was carved as it should be."
                                   : state.doors() > 0 ? " " + whatComesNext(state)
                                                       : ""),
                state.isComplete() || state.doors() == 0 ? std::nullopt : std::optional(state.current),
                {},
                end.line};
    if (Finding known = state.isComplete() ? Finding() : whyItLeavesOut(state))
        return *known;
    if (end.how == Endless || end.how == TimedOut)
        return endlessLoop(state, end, isStranded);
    const std::string_view ends = end.how == LogEnds ? "The log ends" : "generate() returns";
    if (state.doors() == 0)
        return {"no-doors",
                concat(ends, " with no door made. ", whatComesNext(state)),
                state.current,
                {},
                end.line};
    return {"stops-early",
            concat(ends, " with ", counted(state.maze.countUnvisited(), "room"), " unvisited. ",
                   whatComesNext(state)),
            state.current,
            {},
            end.line};
}

} // namespace mazewright::carving_faults
