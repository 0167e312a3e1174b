#include "ui/document/watch.h"

#include "core/lesson/solver_turns.h"
#include "core/solve/solver.h"
#include "ui/system/qt_text.h"

namespace mazewright {

Watch::Watch(std::shared_ptr<const Recording> solving, Chooser chooser, const Preferences& preferences)
    : Playback(std::move(solving), preferences), chooser_(chooser)
{
    if (isUserChoosing()) {
        keepToWholeSteps();
        // A list that holds only the start leaves nothing to choose, and the start looks taken already.
        const bool takesStart = player().algorithm().workingSet != WorkingSet::Stack;
        seek(takesStart ? 1 : 0);
        setLastStep(player().nextChoice());
    }
}

Watch::Watch(CarvedRun run, Chooser chooser, const Preferences& preferences)
    : Watch(run.recording, chooser, preferences)
{
    run_ = std::move(run);
}

RunExcerpt Watch::excerpt() const
{
    RunExcerpt excerpt(player().sharedRecording(), std::min(lastStep(), player().recording().steps));
    if (rival() != nullptr)
        excerpt.rival = rival()->player.sharedRecording();
    return excerpt;
}

const StepKind* Watch::nextKind() const
{
    const StepKind* next = nullptr;
    forEachStepKind(player().recording(), player().state().offset, [&next](const StepKind& kind) {
        next = &kind;
        return false;
    });
    return next;
}

Maze Watch::shownMaze() const
{
    if (player().atEnd())
        return run_.value().result;
    Maze maze = player().state().carved.value();
    maze.setOrigin({});
    return maze;
}

Sides Watch::openChoices() const
{
    if (!isUserChoosing() || player().atEnd() || player().algorithm().workingSet != WorkingSet::Stack)
        return {};
    Player next = player();
    next.seek(next.step() + 1);
    return next.lastStep().kind->role == StepRole::Choice ? next.lastStep().candidates : Sides();
}

std::optional<QString> Watch::choose(Direction way, Fork fork, DesignView original)
{
    if (player().algorithm().workingSet != WorkingSet::Stack)
        return tr("The next room need not be beside this one, so click it.");
    const Tiling& tiling = player().tiling();
    const Cell current = player().current();
    if (chooser_ == Chooser::User && nextKind() != nullptr && openChoices().empty()) {
        // The key was meant for the room on the screen, and not for the one where the pops end.
        isPlaying() ? seek(player().nextChoice()) : play(player().nextChoice());
        return tr("%1 has no unvisited neighbour, so the stack is popped first. Choose once the arrows show.")
            .arg(toQt(toText(current)));
    }
    // Failing a way that is open, the nearest that is not, so that the user hears why.
    const auto back =
        isPopDue() ? tiling.sideBetween(current, player().entry(player().depth() - 1)) : std::nullopt;
    const Sides open = back ? Sides::only(*back) : openChoices();
    for (const Sides sides : {open, tiling.sidesOf(current)}) {
        if (const auto side = sideForArrow(current, sides, way, fork, tiling))
            return choose(tiling.across(current, *side), original);
    }
    return whyNot(current, original);
}

std::optional<QString> Watch::choose(Cell room, DesignView original)
{
    // A click while the stack is being popped is meant for where the popping ends.
    if (chooser_ == Chooser::User || isPlaying())
        seek(chooser_ == Chooser::User ? player().nextChoice() : lastStep());
    if (isPopDue())
        return popTo(room, original);
    if (!isRightChoice(room)) {
        mistakes_ +=
            static_cast<int>(!player().atEnd() && room != player().current() && isWalkable(original, room));
        pause();
        return whyNot(room, original);
    }

    if (step() < lastStep()) {
        Player next = player();
        next.advance();
        if (next.current() == room) {
            seek(step() + 1);
            playOnToTheUsersTurn();
            return std::nullopt;
        }
        if (std::exchange(warnedOf_, {step(), room}) != std::pair(step(), room))
            return tr("You went to %1 from here. To drop your later steps, choose %2 once more; End goes "
                      "back to them.")
                .arg(toQt(toText(next.current())), toQt(toText(room)));
    }
    warnedOf_.first = -1;

    switchTo(runAgainChoosing(room, original));
    setLastStep(step() + 1);
    seek(lastStep());
    if (run_)
        chosen_ = shownMaze();
    playOnToTheUsersTurn();
    return std::nullopt;
}

bool Watch::isRightChoice(Cell room) const
{
    if (!run_)
        return std::ranges::count(roomsDueNext(player()), room) > 0;
    const auto side = player().tiling().sideBetween(player().current(), room);
    return side && openChoices().contains(*side);
}

std::shared_ptr<const Recording> Watch::runAgainChoosing(Cell room, DesignView original)
{
    if (!run_) {
        std::vector<Cell> taken = roomsTakenSoFar(player());
        taken.push_back(room);
        return std::make_shared<const Recording>(recordSolving(
            Network(original), routeOf(original), solverNamed(player().algorithm().id), {}, taken));
    }
    GenerateOptions options = run_->options;
    options.choices = player().choicesSoFar();
    options.choices.push_back(player().tiling().sideBetween(player().current(), room).value());
    run_ = CarvedRun::record(asMaze(original), options);
    return run_->recording;
}

std::optional<QString> Watch::popTo(Cell room, DesignView original)
{
    if (room == player().entry(player().depth() - 1)) {
        setLastStep(std::max(lastStep(), step() + 1));
        seek(step() + 1);
        playOnToTheUsersTurn();
        return std::nullopt;
    }
    if (room == player().current() || !isWalkable(original, room))
        return tr("Click the room to go to next.");
    ++mistakes_;
    pause();
    return tr("Not %1. %2 has no unvisited neighbour, so pop: go back to the room on top of the stack.")
        .arg(toQt(toText(room)), toQt(toText(player().current())));
}

void Watch::playOnToTheUsersTurn()
{
    const std::int64_t turn = chooser_ == Chooser::UserUnaided && isPopDue() ? step() : player().nextChoice();
    setLastStep(std::max(lastStep(), turn));
    if (turn > step())
        play(turn);
    else
        pause();
}

QString Watch::whyNot(Cell room, DesignView original) const
{
    if (!run_)
        return player().atEnd()             ? tr("The search is over.")
               : isWalkable(original, room) ? toQt(whyNotDue(player(), room))
                                            : tr("There is no room there.");
    const QString place = toQt(toText(room));
    const QString current = toQt(toText(player().current()));
    if (player().atEnd())
        return tr("Every room is visited. Press Finish to keep the maze.");
    if (!isWalkable(original, room))
        return tr("There is no room there. Choose one beside the current room.");
    if (room == player().current())
        return tr("%1 is the current room. Choose one of its unvisited neighbours.").arg(place);
    if (!player().tiling().sideBetween(player().current(), room))
        return tr("%1 is not next to the current room %2. The backtracker moves one room at a time.")
            .arg(place, current);
    if (chooser_ == Chooser::UserUnaided && player().depth() > 0 &&
        room == player().entry(player().depth() - 1))
        return tr("No pop yet: %1 still has an unvisited neighbour.").arg(current);
    if ((static_cast<unsigned>(player().state().marks[room]) & RunMark::visited) != 0)
        return tr("%1 has been visited: a second way into it would make a loop.").arg(place);
    return tr("A lock, the selection or the mirror keeps the wall to %1 shut.").arg(place);
}

QString Watch::commentary() const
{
    if (rival() != nullptr) {
        const auto lineOf = [](const Player& each) {
            return tr("%1: %2").arg(toQt(each.algorithm().title), commentaryOn(each));
        };
        return lineOf(player()) + u'\n' + lineOf(rival()->player);
    }
    const QString said = commentaryOn(player());
    if (chooser_ == Chooser::UserUnaided ||
        (isUserChoosing() && player().algorithm().workingSet != WorkingSet::Stack))
        return player().atEnd() ? tr("%1 Mistakes: %L2.").arg(said).arg(mistakes_)
                                : tr("%1 Where next?").arg(said);
    if (!canAdvance() && !lastWords_.isEmpty())
        return said + u' ' + lastWords_;
    return openChoices().empty() ? said : tr("%1 Your turn: click a neighbour.").arg(said);
}

} // namespace mazewright
