// The assignment is run beside the student's program, with that program's choices. A door that the assignment
// could not have made next is proof of a fault, and so is an end before the last room. Nothing else is: what
// the program was seen to mark, push and pop is kept as clues, and serves only to say why it went wrong.

#include "core/lesson/carving_verdict.h"

#include "core/lesson/restarts.h"
#include "core/model/words.h"

#include <map>
#include <set>
#include <utility>

namespace mazewright {
namespace {

class Examiner {
public:
    /// Nothing for as long as the two agree.
    using Finding = std::optional<Verdict>;

    Examiner(const seen::Carving& carving, Cell start)
        : carving_(carving), maze_(carving.size.rows, carving.size.cols), current_(start)
    {
        judged_.course = {carving.size, start};
        maze_.markVisited(start);
    }

    JudgedCarving judge() &&
    {
        Finding finding;
        for (auto event = carving_.events.begin(); !finding && event != carving_.events.end(); ++event)
            finding = std::visit(*this, *event);
        judged_.verdict = finding ? *finding : atTheEnd(carving_.end);
        // The wrong pop is the mistake, though its first effect may come much later.
        if (oldestPop_ && judged_.verdict.hasFailed() && (finding || !isComplete())) {
            judged_.verdict = oldestPop_->verdict;
            steps().resize(std::min(steps().size(), oldestPop_->steps));
        }
        return std::move(judged_);
    }

    Finding operator()(const seen::Door& door)
    {
        if (isComplete())
            return {};
        if (!maze_.contains(door.first) || !maze_.contains(door.second) ||
            !directionBetween(door.first, door.second))
            return noNeighbours(door);
        const bool isTurnedRound =
            maze_.isVisited(door.second) && (!maze_.isVisited(door.first) || door.second == current_);
        const Cell from = isTurnedRound ? door.second : door.first;
        const Cell to = isTurnedRound ? door.first : door.second;
        if (to == judged_.course.start && !marked_.contains(to) && marked_.contains(from))
            return Verdict{"start-not-visited",
                           concat("It goes back into ", to,
                                  ", which was never marked visited. Set its visited to True "
                                  "before the loop."),
                           to, from, door.line};
        if (from == current_ && !stack_.empty() && to == stack_.back() && !lacksMark(to))
            return {}; // The same door again, from its other side.
        if (maze_.isVisited(to))
            return intoVisitedRoom(from, to, door.line);
        if (from != nextFrom())
            return fromWrongRoom(from, door.line);

        while (current_ != from)
            goBack();
        if (const Directions offered = maze_.getUnvisitedNeighbors(from).sides; offered.size() > 1)
            judged_.decisions.push_back({offered, directionBetween(from, to).value()});
        notePushes();
        stack_.push_back(std::exchange(current_, to));
        maze_.markVisited(to);
        steps().push_back(
            {CourseStep::Kind::Carve, to, door.line ? std::vector{door.line->number} : std::vector<int>()});
        isDoorOfThisPass_ = true;
        lastDoor_ = door.line;
        lastPop_.reset();
        return {};
    }

    Finding operator()(const seen::HalfDoor& /*half*/) const
    {
        const Cell from = stack_.empty() ? current_ : stack_.back();
        return Verdict{"one-way-door",
                       concat("The door between ", from, " and ", current_,
                              " is not set in both rooms, each on the side that faces the other."),
                       current_, from, lastDoor_};
    }

    Finding operator()(const seen::WentBack& back)
    {
        if (isComplete() || back.room == current_)
            return {};
        const Cell deadEnd = current_;
        const Cell due = stack_.empty() ? current_ : stack_.back();
        // It may tell only of the last of several pops.
        const auto last = std::find_if(stack_.rbegin(), stack_.rend(),
                                       [&](Cell room) { return room == back.room || hasWayOn(room); });
        if (hasWayOn(current_) || last == stack_.rend() || *last != back.room) {
            const std::string deed = concat("It goes back from ", deadEnd, " to ", back.room, ". ");
            if (Finding other = otherAlgorithm(deed, back.room, back.line))
                return other;
            return Verdict{"wrong-room",
                           deed + (hasWayOn(current_) ? whatComesNext()
                                                      : concat("The newest room on the stack is ", due, ".")),
                           back.room, due, back.line};
        }
        while (current_ != back.room)
            goBack({back.line.number});
        return {};
    }

    Finding operator()(const seen::Marked& mark)
    {
        if (mark.visited)
            marked_.insert(mark.room);
        else
            marked_.erase(mark.room);
        return {};
    }

    Finding operator()(const seen::Pushed& push)
    {
        hasPushed_ = true;
        pushedSincePop_[push.room] = push.line;
        return {};
    }

    Finding operator()(const seen::Popped& pop)
    {
        notePushes();
        lastPop_ = pop.line;
        popped_ = pop.room;
        pushedSincePop_.clear();
        if (!oldestPop_ && stack_.size() > 1 && pop.room == stack_.front() && !hasWayOn(current_))
            oldestPop_ = {
                {"queue",
                 concat("At the dead end ", current_, " it takes ", pop.room,
                        ", the oldest room on the stack. It should take the newest, ", stack_.back(),
                        ". That is a queue, not a stack: pop from the end that you push on."),
                 pop.room, stack_.back(), pop.line},
                steps().size()};
        return {};
    }

    Finding operator()(const seen::Pass& pass)
    {
        if (!std::exchange(isDoorOfThisPass_, false)) {
            if (isComplete())
                return {};
            if (pass.stack && pass.stack->added.empty() && !hasWayOn(current_) && !stack_.empty())
                goBack();
            else
                steps().push_back({CourseStep::Kind::Stay, current_});
        }
        steps().back().lines = pass.lines;
        steps().back().stack = pass.stack;
        judged_.course.hasOwnStack = judged_.course.hasOwnStack || pass.stack;
        return {};
    }

private:
    std::vector<CourseStep>& steps() { return judged_.course.steps; }
    [[nodiscard]] bool isComplete() const { return maze_.countUnvisited() == 0; }
    [[nodiscard]] std::int64_t doors() const { return carving_.size.area() - 1 - maze_.countUnvisited(); }
    [[nodiscard]] bool hasWayOn(Cell room) const { return !maze_.getUnvisitedNeighbors(room).empty(); }
    [[nodiscard]] bool lacksMark(Cell room) const { return !marked_.empty() && !marked_.contains(room); }

    /// The room from which the next door opens, after any pops.
    [[nodiscard]] Cell nextFrom() const
    {
        if (hasWayOn(current_))
            return current_;
        const auto newest =
            std::find_if(stack_.rbegin(), stack_.rend(), [this](Cell room) { return hasWayOn(room); });
        return newest == stack_.rend() ? current_ : *newest;
    }

    void goBack(std::vector<int> lines = {})
    {
        current_ = stack_.back();
        stack_.pop_back();
        steps().push_back({CourseStep::Kind::Back, current_, std::move(lines)});
    }

    /// Notes a room that was popped and left by a door, with the room beyond pushed in its place.
    void notePushes()
    {
        for (const auto& [room, line] : pushedSincePop_) {
            if (popped_ && !pushedSincePop_.contains(*popped_) && directionBetween(*popped_, room))
                pushedInstead_[*popped_] = line;
        }
    }

    [[nodiscard]] std::string whatComesNext() const
    {
        if (isComplete())
            return "Every room is visited, so the loop should end.";
        if (nextFrom() == current_)
            return concat("Next it should choose an unvisited neighbour of ", current_,
                          ", and connect the two.");
        return concat(current_, " is a dead end, so it should pop rooms back to ", nextFrom(),
                      " and go on from there.");
    }

    [[nodiscard]] Verdict noNeighbours(const seen::Door& door) const
    {
        const Cell from = door.first;
        const Cell to = door.second;
        const std::string deed = concat("It connects ", from, " to ", to);
        if (!maze_.contains(from) || !maze_.contains(to))
            return {
                "not-adjacent",
                concat(deed, ", outside the maze of ", maze_.size(), ". Rows come first, and count from 0."),
                current_,
                {},
                door.line};
        const bool wraps = (from.row == 0 && to == Cell{maze_.numRows() - 1, from.col}) ||
                           (from.col == 0 && to == Cell{from.row, maze_.numCols() - 1});
        if (wraps && from != to)
            return {"negative-index", deed + ", right across the maze, as when an index of -1 wraps round.",
                    to, from, door.line};
        return {"not-adjacent", deed + ", but the two are not side by side.", to, from, door.line};
    }

    [[nodiscard]] Verdict intoVisitedRoom(Cell from, Cell to, const std::optional<SourceLine>& line) const
    {
        if (lacksMark(to))
            return notMarked(to, line);
        return {"loop",
                concat("It connects ", from, " to ", to, ", which has been visited, and that makes a loop. ",
                       whatComesNext()),
                to, from, line};
    }

    static Verdict notMarked(Cell room, const std::optional<SourceLine>& line)
    {
        return {
            "not-marked",
            concat(room,
                   " has its door but is not marked visited. After this line, the chosen room should become "
                   "the current one, and its visited be set to True."),
            room,
            {},
            line};
    }

    [[nodiscard]] Finding otherAlgorithm(const std::string& deed, Cell room,
                                         const std::optional<SourceLine>& line) const
    {
        Restart restart = restartIn(carving_, judged_.course.start);
        // Its loop has been followed, and keeps no list.
        if (restart == Restart::QueueOrHunt && !marked_.empty() && !judged_.course.hasOwnStack)
            restart = Restart::Hunt;
        if (restart == Restart::Hunt)
            return Verdict{"other-algorithm",
                           deed + "At each dead end it searches the rows for a room to go on from. That is "
                                  "hunt-and-kill; the backtracker pops its stack.",
                           room, nextFrom(), line};
        if (restart != Restart::Unknown)
            return Verdict{
                "queue",
                concat(deed,
                       "It always goes on from the oldest room that has a way on, as a queue would. A stack "
                       "gives the newest.",
                       restart == Restart::Queue ? ""
                                                 : " Hunt-and-kill would have made the same doors here; a "
                                                   "larger maze would tell which it is."),
                room, nextFrom(), line};
        return {};
    }

    /// Why it passes over a room that has a way on, if the clues say.
    [[nodiscard]] Finding whyItLeavesOut() const
    {
        if (const auto push = pushedInstead_.find(nextFrom()); push != pushedInstead_.end())
            return Verdict{
                "wrong-push",
                concat("It never comes back to ", nextFrom(),
                       ", which has an unvisited neighbour. When it "
                       "left that room it pushed the chosen room. It should push the room that it leaves."),
                nextFrom(),
                {},
                push->second};
        // The room that it has just chosen may be marked ahead of its door.
        const auto early = std::ranges::find_if(marked_, [this](Cell room) {
            return !maze_.isVisited(room) && directionBetween(room, nextFrom());
        });
        if (early != marked_.end())
            return Verdict{
                "marked-early",
                concat(*early, " is marked visited, but no door leads there yet, so it is passed over. Only "
                               "the chosen room should be marked."),
                *early, nextFrom(), lastDoor_};
        return {};
    }

    [[nodiscard]] Verdict fromWrongRoom(Cell from, const std::optional<SourceLine>& line) const
    {
        const std::string deed = concat("It goes on from ", from, ", not from ", nextFrom(), ". ");
        if (Finding known = otherAlgorithm(deed, from, line))
            return *known;
        if (Finding known = whyItLeavesOut())
            return *known;
        if (!hasWayOn(current_))
            return {"wrong-room",
                    concat(deed, whatComesNext(),
                           " Each door should push the room that is left, and each pop take one."),
                    from, nextFrom(), lastPop_ ? lastPop_ : line};
        return {"wrong-room",
                concat(deed, "It passes over ", current_,
                       ", which has an unvisited neighbour. The room that is chosen, or popped, should be "
                       "the current one until it is a dead end."),
                from, current_, lastPop_ ? lastPop_ : line};
    }

    [[nodiscard]] Verdict atTheEnd(const seen::Ended& end) const
    {
        using enum seen::Ending;
        if (isComplete() &&
            (end.how == Returned || end.how == LogEnds || end.how == Slow || end.how == Unable))
            return {.message = concat("It carves as the assignment does: ", counted(doors(), "door"),
                                      ", and every room visited.")};
        if (end.how == Unable)
            return {.code = Verdict::notJudged, .message = end.detail, .line = end.line};
        if (end.how == Slow)
            return {.code = Verdict::notJudged,
                    .message = concat("After ", end.detail, " s it was still at work, with ",
                                      counted(doors(), "door"), " made rightly. Try a smaller maze.")};

        const bool isStranded = !isComplete() && doors() > 0 && !hasWayOn(current_);
        const bool mayLackStack =
            end.how != LogEnds && (end.how != Raised || end.detail.find("empty") != std::string::npos);
        if (isStranded && mayLackStack && !hasPushed_ && judged_.course.hasOwnStack)
            return {"no-push",
                    concat("At the dead end ", current_, " it should pop ", stack_.back(),
                           ", but no room has been pushed. Push the current room on the stack each time "
                           "before moving on."),
                    current_, stack_.back(), lastDoor_};
        if (end.how == Raised)
            return {"exception",
                    concat(end.detail, isComplete()  ? " The maze itself was carved as it should be."
                                       : doors() > 0 ? " " + whatComesNext()
                                                     : ""),
                    isComplete() || doors() == 0 ? std::nullopt : std::optional(current_),
                    {},
                    end.line};
        if (Finding known = isComplete() ? Finding() : whyItLeavesOut())
            return *known;
        if (end.how == Endless || end.how == TimedOut)
            return endlessLoop(end, isStranded);
        const std::string_view ends = end.how == LogEnds ? "The log ends" : "generate() returns";
        if (doors() == 0)
            return {
                "no-doors", concat(ends, " with no door made. ", whatComesNext()), current_, {}, end.line};
        return {
            "stops-early",
            concat(ends, " with ", counted(maze_.countUnvisited(), "room"), " unvisited. ", whatComesNext()),
            current_,
            {},
            end.line};
    }

    [[nodiscard]] Verdict endlessLoop(const seen::Ended& end, bool isStranded) const
    {
        if (doors() > 0 && !isComplete() && lacksMark(current_))
            return notMarked(current_, lastDoor_);
        const std::string what = end.how == seen::Ending::TimedOut
                                     ? concat("It is still running after ", end.detail, " s. ")
                                     : "It goes round and round, and gets no further. ";
        const std::string_view cause =
            !judged_.course.hasOwnStack || (!isStranded && !lastPop_) || isComplete() ? ""
            : lastPop_ ? " Rooms are popped, but the popped room does not become the "
                         "current one, or the stack runs out too soon."
                       : " No room is popped: see that the stack is made once, before the "
                         "loop, and that pop() takes from it.";
        return {"endless-loop",
                concat(what, whatComesNext(), cause),
                current_,
                {},
                lastPop_ && !isComplete() ? lastPop_ : end.line};
    }

    const seen::Carving& carving_;
    JudgedCarving judged_;
    bool isDoorOfThisPass_ = false;

    // The assignment.
    Maze maze_; ///< Only its visited rooms are kept.
    Cell current_;
    std::vector<Cell> stack_;

    // The clues.
    struct WrongPop {
        Verdict verdict;
        std::size_t steps = 0; ///< That came before it.
    };
    std::optional<WrongPop> oldestPop_;
    std::set<Cell> marked_;
    bool hasPushed_ = false;
    std::optional<Cell> popped_; ///< The last to be.
    std::map<Cell, std::optional<SourceLine>> pushedSincePop_;
    std::map<Cell, std::optional<SourceLine>> pushedInstead_; ///< By the room that should have been.
    std::optional<SourceLine> lastDoor_;
    std::optional<SourceLine> lastPop_; ///< Since the last door.
};

std::ptrdiff_t doorsIn(const Course& course)
{
    return std::ranges::count(course.steps, CourseStep::Kind::Carve, &CourseStep::kind);
}

} // namespace

JudgedCarving judgeCarving(const seen::Carving& carving, FirstRoom first)
{
    const Cell wanted = first.given.value_or(Cell{});
    if (!carving.size.contains(wanted))
        throw Error(concat("the first room, ", wanted, ", is outside the maze of ", carving.size));
    JudgedCarving best = Examiner(carving, wanted).judge();
    const auto door = std::ranges::find_if(
        carving.events, [](const seen::Event& event) { return std::holds_alternative<seen::Door>(event); });
    if (best.verdict.hasPassed() || best.verdict.code == "start-not-visited" || door == carving.events.end())
        return best;

    // It may have started in either room of its first door.
    const auto& [one, other, line] = std::get<seen::Door>(*door);
    for (const Cell start : {one, other}) {
        if (start == wanted || !carving.size.contains(start))
            continue;
        if (JudgedCarving from = Examiner(carving, start).judge();
            doorsIn(from.course) > doorsIn(best.course))
            best = std::move(from);
    }
    if (best.verdict.hasPassed() && !first.isAny)
        best.verdict = {
            "other-start",
            concat("It is a backtracker, but it starts at ", best.course.start, ", not at ", wanted, "."),
            best.course.start, wanted, line};
    return best;
}

} // namespace mazewright
