// The assignment is run beside the student's program, with that program's choices. A door that the assignment
// could not have made next is proof of a fault, and so is an end before the last room. Nothing else is: what
// the program was seen to mark, push and pop is kept as clues, and serves only to say why it went wrong.

#include "core/lesson/carving_verdict.h"

#include "core/lesson/carving_faults.h"
#include "core/model/words.h"

#include <map>
#include <utility>

namespace mazewright {
namespace {

class Examiner {
public:
    /// Nothing for as long as the two agree.
    using Finding = std::optional<Verdict>;

    Examiner(const seen::Carving& carving, Cell start)
        : state_{carving, {carving.size, start}, Maze(carving.size.rows, carving.size.cols), start}
    {
        state_.maze.markVisited(start);
    }

    JudgedCarving judge() &&
    {
        Finding finding;
        for (auto event = state_.carving.events.begin(); !finding && event != state_.carving.events.end();
             ++event)
            finding = std::visit(*this, *event);
        Verdict verdict = finding ? *finding : carving_faults::atTheEnd(state_, state_.carving.end);
        // The wrong pop is the mistake, though its first effect may come much later.
        if (oldestPop_ && verdict.hasFailed() && (finding || !state_.isComplete())) {
            verdict = oldestPop_->verdict;
            steps().resize(std::min(steps().size(), oldestPop_->steps));
        }
        return {std::move(verdict), std::move(state_.course), std::move(decisions_)};
    }

    Finding operator()(const seen::Door& door)
    {
        if (state_.isComplete())
            return {};
        if (!state_.maze.contains(door.first) || !state_.maze.contains(door.second) ||
            !directionBetween(door.first, door.second))
            return carving_faults::noNeighbours(state_, door);
        const bool isTurnedRound = state_.maze.isVisited(door.second) &&
                                   (!state_.maze.isVisited(door.first) || door.second == state_.current);
        const Cell from = isTurnedRound ? door.second : door.first;
        const Cell to = isTurnedRound ? door.first : door.second;
        if (to == state_.course.start && !state_.clues.marked.contains(to) &&
            state_.clues.marked.contains(from))
            return Verdict{"start-not-visited",
                           concat("It goes back into ", to,
                                  ", which was never marked visited. Set its visited to True "
                                  "before the loop."),
                           to, from, door.line};
        if (from == state_.current && !state_.stack.empty() && to == state_.stack.back() &&
            !state_.lacksMark(to))
            return {}; // The same door again, from its other side.
        if (state_.maze.isVisited(to))
            return carving_faults::intoVisitedRoom(state_, from, to, door.line);
        if (from != state_.nextFrom())
            return carving_faults::fromWrongRoom(state_, from, door.line);

        while (state_.current != from)
            goBack();
        if (const Directions offered = state_.maze.getUnvisitedNeighbors(from).sides; offered.size() > 1)
            decisions_.push_back({offered, directionBetween(from, to).value()});
        notePushes();
        state_.stack.push_back(std::exchange(state_.current, to));
        state_.maze.markVisited(to);
        steps().push_back(
            {CourseStep::Kind::Carve, to, door.line ? std::vector{door.line->number} : std::vector<int>()});
        isDoorOfThisPass_ = true;
        state_.clues.lastDoor = door.line;
        state_.clues.lastPop.reset();
        return {};
    }

    Finding operator()(const seen::HalfDoor& /*half*/) const { return carving_faults::oneWayDoor(state_); }

    Finding operator()(const seen::WentBack& back)
    {
        if (state_.isComplete() || back.room == state_.current)
            return {};
        // It may tell only of the last of several pops.
        const auto last = std::find_if(state_.stack.rbegin(), state_.stack.rend(),
                                       [&](Cell room) { return room == back.room || state_.hasWayOn(room); });
        if (state_.hasWayOn(state_.current) || last == state_.stack.rend() || *last != back.room)
            return carving_faults::backToWrongRoom(state_, back);
        while (state_.current != back.room)
            goBack({back.line.number});
        return {};
    }

    Finding operator()(const seen::Marked& mark)
    {
        if (mark.visited)
            state_.clues.marked.insert(mark.room);
        else
            state_.clues.marked.erase(mark.room);
        return {};
    }

    Finding operator()(const seen::Pushed& push)
    {
        state_.clues.hasPushed = true;
        pushedSincePop_[push.room] = push.line;
        return {};
    }

    Finding operator()(const seen::Popped& pop)
    {
        notePushes();
        state_.clues.lastPop = pop.line;
        popped_ = pop.room;
        pushedSincePop_.clear();
        if (!oldestPop_ && state_.stack.size() > 1 && pop.room == state_.stack.front() &&
            !state_.hasWayOn(state_.current))
            oldestPop_ = {
                {"queue",
                 concat("At the dead end ", state_.current, " it takes ", pop.room,
                        ", the oldest room on the stack. It should take the newest, ", state_.stack.back(),
                        ". That is a queue, not a stack: pop from the end that you push on."),
                 pop.room, state_.stack.back(), pop.line},
                steps().size()};
        return {};
    }

    Finding operator()(const seen::Pass& pass)
    {
        if (!std::exchange(isDoorOfThisPass_, false)) {
            if (state_.isComplete())
                return {};
            if (pass.stack && pass.stack->added.empty() && !state_.hasWayOn(state_.current) &&
                !state_.stack.empty())
                goBack();
            else
                steps().push_back({CourseStep::Kind::Stay, state_.current});
        }
        steps().back().lines = pass.lines;
        steps().back().stack = pass.stack;
        state_.course.hasOwnStack = state_.course.hasOwnStack || pass.stack;
        return {};
    }

private:
    std::vector<CourseStep>& steps() { return state_.course.steps; }

    void goBack(std::vector<int> lines = {})
    {
        state_.current = state_.stack.back();
        state_.stack.pop_back();
        steps().push_back({CourseStep::Kind::Back, state_.current, std::move(lines)});
    }

    /// Notes a room that was popped and left by a door, with the room beyond pushed in its place.
    void notePushes()
    {
        for (const auto& [room, line] : pushedSincePop_) {
            if (popped_ && !pushedSincePop_.contains(*popped_) && directionBetween(*popped_, room))
                state_.clues.pushedInstead[*popped_] = line;
        }
    }

    struct WrongPop {
        Verdict verdict;
        std::size_t steps = 0; ///< That came before it.
    };

    CarvingState state_;
    std::vector<Decision> decisions_;
    bool isDoorOfThisPass_ = false;
    std::optional<WrongPop> oldestPop_;
    std::optional<Cell> popped_; ///< The last to be.
    std::map<Cell, std::optional<SourceLine>> pushedSincePop_;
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
