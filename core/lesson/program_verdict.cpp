#include "core/lesson/program_verdict.h"

#include "core/model/words.h"

#include <mazewright/maze.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace mazewright {
namespace {

std::string attributeFor(Direction side)
{
    std::string name = toText(side);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return "roomTo" + name;
}

/// Runs the assignment beside the student's program, with that program's choices.
class Examiner {
public:
    /// Nothing for as long as the two agree.
    using Finding = std::optional<Verdict>;

    explicit Examiner(Size size) : maze_(size.rows, size.cols) { maze_.markVisited(current_); }

    [[nodiscard]] std::vector<Side> takeChoices() { return std::move(choices_); }

    Finding operator()(const seen::Marked& event)
    {
        if (event.visited)
            marked_.insert(event.room);
        else
            marked_.erase(event.room);
        return {};
    }

    Finding operator()(const seen::Pushed& event)
    {
        hasStack_ = true;
        pushedSincePop_[event.room] = event.line;
        return {};
    }

    Finding operator()(const seen::Popped& event)
    {
        lastPop_ = event.line;
        popped_ = event.room;
        pushedSincePop_.clear();
        if (!event.wasOldest || stack_.size() < 2)
            return {};
        return Verdict{"queue",
                       concat("At the dead end ", current_, " it takes ", event.room,
                              ", the oldest room on the stack. It should take the newest, ", stack_.back(),
                              ". That is a queue, not a stack: use pop(), not pop(0)."),
                       event.room, stack_.back(), event.line};
    }

    Finding operator()(const seen::Looked& event)
    {
        hasStack_ = hasStack_ || (event.room != current_ && maze_.isVisited(event.room));
        for (const auto& [room, line] : event.offers) {
            if (Finding apart = checkAdjacent(
                    event.room, room,
                    concat("getUnvisitedNeighbors gives ", room, " as a neighbour of ", event.room), line))
                return apart;
            if (marked_.contains(room))
                return Verdict{
                    "visited-neighbour",
                    concat("getUnvisitedNeighbors gives ", room, " as a neighbour of ", event.room,
                           ", but it has been visited. It should give only rooms whose visited is False."),
                    room, event.room, line};
        }
        for (const Direction side : allDirections) {
            const Cell room = event.room.toward(side);
            if (maze_.contains(room) && !maze_.isVisited(room) && !marked_.contains(room) &&
                std::ranges::count(event.offers, room, &seen::Offer::room) == 0)
                return Verdict{"missed-neighbour",
                               concat("getUnvisitedNeighbors leaves out ", room, ", which is unvisited and ",
                                      side, " of ", event.room,
                                      ". Look at the test for that edge of the maze."),
                               room, event.room, event.line};
        }
        return {};
    }

    Finding operator()(const seen::Connected& event)
    {
        const bool isTurnedRound =
            maze_.isVisited(event.second) && (!maze_.isVisited(event.first) || event.second == current_);
        const Cell from = isTurnedRound ? event.second : event.first;
        const Cell to = isTurnedRound ? event.first : event.second;
        if (from == current_ && !stack_.empty() && to == stack_.back())
            return {}; // The same door again, from its other side.

        Finding finding = checkAdjacent(from, to, concat("It connects ", from, " to ", to), event.call);
        finding = finding ? finding : checkMarks(to, event.call);
        finding = finding ? finding : checkPush();
        finding = finding ? finding : checkMove(from, to, event.call);
        finding = finding ? finding : checkDoors(from, to, event);
        if (finding)
            return finding;

        while (current_ != from) {
            current_ = stack_.back();
            stack_.pop_back();
        }
        stack_.push_back(std::exchange(current_, to));
        maze_.markVisited(to);
        choices_.emplace_back(directionBetween(from, to).value());
        lastCall_ = event.call;
        lastPop_.reset();
        return {};
    }

    Finding operator()(const seen::Ended& event)
    {
        using enum seen::Ending;
        if (event.how == Unfit)
            return Verdict{.code = "not-the-assignment", .message = event.detail, .line = event.line};

        const bool isStranded = maze_.countUnvisited() > 0 && !choices_.empty() && nextFrom() != current_;
        const bool mayBeEmptyStack = event.how != Raised || event.detail.starts_with("IndexError");
        if (isStranded && !hasStack_ && mayBeEmptyStack)
            return Verdict{"no-push",
                           concat("At the dead end ", current_, " it should pop ", stack_.back(),
                                  ", but no room has been pushed. Push the current room on the stack each "
                                  "time before moving on."),
                           current_, stack_.back(), lastCall_};
        if (event.how == Raised)
            return failure(event);
        if (event.how == TimedOut)
            return Verdict{.code = "endless-loop",
                           .message =
                               concat("It is still running after ", event.detail, " s, with ",
                                      counted(std::ssize(choices_), "door"), " made. ", whatComesNext()),
                           .room = current_,
                           .line = event.line};
        if (Finding unmarked = choices_.empty() ? Finding() : checkMarks(current_, lastCall_))
            return unmarked;
        if (event.how == Endless)
            return endlessLoop(event, isStranded);
        if (maze_.countUnvisited() == 0)
            return Verdict{
                .message = concat("It carves as the assignment does: ", counted(std::ssize(choices_), "door"),
                                  ", each made both ways, and every room visited.")};
        if (choices_.empty())
            return Verdict{.code = "no-doors",
                           .message = "generate() returns without a call of connectRooms. " + whatComesNext(),
                           .room = current_,
                           .line = event.line};
        return Verdict{
            .code = "stops-early",
            .message = concat(
                "generate() returns with ", counted(maze_.countUnvisited(), "room"),
                " unvisited. The loop should go on until countUnvisited(), which counts every row, gives 0."),
            .room = current_,
            .line = event.line};
    }

private:
    [[nodiscard]] bool hasWayOn(Cell room) const { return !maze_.getUnvisitedNeighbors(room).empty(); }

    /// The room from which the next door opens, after any pops.
    [[nodiscard]] Cell nextFrom() const
    {
        const auto newest =
            std::find_if(stack_.rbegin(), stack_.rend(), [this](Cell room) { return hasWayOn(room); });
        return hasWayOn(current_) || newest == stack_.rend() ? current_ : *newest;
    }

    [[nodiscard]] std::string whatComesNext() const
    {
        if (maze_.countUnvisited() == 0)
            return "Every room is visited, so countUnvisited() should give 0 and the loop should end.";
        if (nextFrom() == current_)
            return concat("Next it should choose an unvisited neighbour of ", current_,
                          ", and connect the two.");
        return concat(current_, " is a dead end, so it should pop rooms back to ", nextFrom(),
                      " and go on from there.");
    }

    [[nodiscard]] Verdict failure(const seen::Ended& event) const
    {
        Verdict verdict{
            .code = "exception", .message = concat("It stops with ", event.detail, "."), .line = event.line};
        if (maze_.countUnvisited() == 0) {
            verdict.message += " The maze itself was carved as it should be.";
        } else if (!marked_.empty()) {
            verdict.room = current_;
            verdict.message += nextFrom() == current_ ? concat(" It should have gone on from ", current_, ".")
                                                      : " " + whatComesNext();
        }
        return verdict;
    }

    [[nodiscard]] Verdict endlessLoop(const seen::Ended& event, bool isStranded) const
    {
        const std::string_view cause = !isStranded ? ""
                                       : lastPop_  ? " Rooms are popped, but the popped room does not become "
                                                     "the current one, or the stack runs out too soon."
                                                   : " No room is ever popped: see that the stack is made "
                                                     "once, before the loop, and that pop() takes from it.";
        return {.code = "endless-loop",
                .message = concat("It goes round and round, and gets no further. ", whatComesNext(), cause),
                .room = current_,
                .line = isStranded && lastPop_ ? lastPop_ : event.line};
    }

    [[nodiscard]] Finding checkAdjacent(Cell from, Cell to, const std::string& deed,
                                        const SourceLine& line) const
    {
        if (directionBetween(from, to))
            return {};
        const bool wraps = (from.row == 0 && to == Cell{maze_.numRows() - 1, from.col}) ||
                           (from.col == 0 && to == Cell{from.row, maze_.numCols() - 1});
        if (wraps && from != to)
            return Verdict{
                "negative-index",
                concat(deed, ", right across the maze. In Python an index of -1 wraps round to the last ",
                       from.col == to.col ? "row" : "column",
                       ", with no error: test that it is not negative first."),
                to, from, line};
        return Verdict{"not-adjacent", deed + ", but the two are not side by side.", to, from, line};
    }

    /// `chosen` may have been marked ahead of its door.
    [[nodiscard]] Finding checkMarks(Cell chosen, const std::optional<SourceLine>& line) const
    {
        if (!marked_.contains(Cell{}))
            return Verdict{.code = "start-not-visited",
                           .message = "(0, 0) is not marked visited, so it can be chosen again later, which "
                                      "makes a loop. Set its visited to True before the loop.",
                           .room = Cell{},
                           .line = line};
        if (!marked_.contains(current_))
            return Verdict{
                .code = "not-marked",
                .message =
                    concat(current_,
                           " has its door but is not marked visited. After this line, the chosen room should "
                           "become the current one, and its visited be set to True."),
                .room = current_,
                .line = line};
        const auto early = std::ranges::find_if(
            marked_, [&](Cell room) { return room != chosen && !maze_.isVisited(room); });
        if (early == marked_.end())
            return {};
        return Verdict{
            .code = "marked-early",
            .message = concat(
                *early,
                " is marked visited, but no door leads there yet. Only the chosen room should be marked."),
            .room = *early,
            .line = line};
    }

    /// A stack that also holds the current room is as good. One that loses a room with a way on is not.
    [[nodiscard]] Finding checkPush() const
    {
        if (stack_.empty() || popped_ != stack_.back() || !hasWayOn(*popped_) ||
            pushedSincePop_.contains(*popped_) || !pushedSincePop_.contains(current_))
            return {};
        return Verdict{"wrong-push",
                       concat("It pushes the chosen room, ", current_, ". It should push ", *popped_,
                              ", the room that it leaves, which has another unvisited neighbour and is now "
                              "on the stack no more."),
                       current_, popped_, pushedSincePop_.at(current_)};
    }

    [[nodiscard]] Finding checkMove(Cell from, Cell to, const SourceLine& call) const
    {
        if (maze_.isVisited(to))
            return Verdict{"loop",
                           concat("It connects ", from, " to ", to,
                                  ", which has been visited, and that makes a loop. ", whatComesNext()),
                           to, from, call};
        if (from == nextFrom())
            return {};
        const std::string deed = concat("It goes on from ", from, ", not from ", nextFrom(), ". ");
        if (hasWayOn(current_) && lastPop_)
            return Verdict{
                "wrong-room",
                concat(
                    deed, "It pops although ", current_,
                    " has an unvisited neighbour. It should pop only at a dead end: the test is an else-if."),
                from, current_, lastPop_};
        if (hasWayOn(current_))
            return Verdict{"wrong-room",
                           concat(deed, "The chosen room should become the current one, and stay so while it "
                                        "has unvisited neighbours."),
                           from, current_, call};
        const auto oldest = std::ranges::find_if(stack_, [this](Cell room) { return hasWayOn(room); });
        if (oldest != stack_.end() && *oldest == from && !lastPop_)
            return Verdict{"queue",
                           concat(deed, "After the dead end ", current_,
                                  " it took the oldest room that has a way on, as a queue would. A stack "
                                  "gives the newest."),
                           from, nextFrom(), call};
        return Verdict{"wrong-room",
                       concat(deed, whatComesNext(),
                              " Each door should push the room that is left, and each pop take one room."),
                       from, nextFrom(), lastPop_.value_or(call)};
    }

    static Finding checkDoors(Cell from, Cell to, const seen::Connected& event)
    {
        const auto wanted = [](Cell room, Cell other) {
            return concat("the ", attributeFor(directionBetween(room, other).value()), " of ", room,
                          " should be ", other);
        };
        const std::string both = concat(wanted(from, to), ", and ", wanted(to, from), ".");
        std::vector<Cell> withDoor;
        for (const seen::Door& door : event.doors) {
            if (door.to != door.room.toward(door.side))
                return Verdict{"wrong-side",
                               concat("connectRooms sets the ", attributeFor(door.side), " of ", door.room,
                                      " to ", door.to.row < 0 ? "something that is no room" : toText(door.to),
                                      ". To connect them, ", both),
                               to, from, event.last};
            if (door.to == from || door.to == to)
                withDoor.push_back(door.room);
        }
        if (withDoor.empty())
            return Verdict{"no-doors",
                           concat("connectRooms sets no door between ", from, " and ", to, ": ", both), to,
                           from, event.last};
        if (withDoor.size() == 2)
            return {};
        const Cell lacking = withDoor.front() == from ? to : from;
        return Verdict{"one-way-door",
                       concat("connectRooms makes the door one way only, from ", withDoor.front(), " to ",
                              lacking, ": also ", wanted(lacking, withDoor.front()), "."),
                       lacking, withDoor.front(), event.last};
    }

    Maze maze_;    ///< Only its visited rooms are kept.
    Cell current_; ///< The room that was chosen last.
    std::vector<Cell> stack_;
    std::vector<Side> choices_;
    std::set<Cell> marked_;
    bool hasStack_ = false;
    std::optional<Cell> popped_; ///< The last to be.
    std::map<Cell, SourceLine> pushedSincePop_;
    std::optional<SourceLine> lastCall_;
    std::optional<SourceLine> lastPop_; ///< Since the last door.
};

} // namespace

Verdict verifyProgram(Size size, std::span<const seen::Event> events)
{
    Examiner examiner(size);
    Examiner::Finding finding;
    for (const seen::Event& event : events)
        finding = finding ? finding : std::visit(examiner, event);
    Verdict verdict =
        finding ? *finding : examiner(seen::Ended{seen::Ending::Raised, "no word of why"}).value();
    verdict.choices = examiner.takeChoices();
    return verdict;
}

Verdict verdictOnAll(std::span<const Verdict> runs)
{
    // From about 4 x 4 rooms on, three runs alike are no chance.
    constexpr std::size_t fewestDoors = 15;
    Verdict verdict = runs.front();
    const auto isAlike = [&verdict](const Verdict& run) { return run.choices == verdict.choices; };
    const bool hasChoice =
        std::ranges::count(verdict.choices, verdict.choices.empty() ? Side() : verdict.choices.front()) <
        std::ssize(verdict.choices);
    if (runs.size() >= 3 && verdict.choices.size() >= fewestDoors && hasChoice &&
        std::ranges::all_of(runs, isAlike)) {
        verdict.code = "not-random";
        verdict.message = "It makes the same maze every time. It should choose one of the unvisited "
                          "neighbours at random, as random.choice does.";
    }
    return verdict;
}

} // namespace mazewright
