#include "ui/document/watch.h"

#include "ui/system/qt_text.h"

namespace mazewright {

Watch::Watch(std::shared_ptr<const Recording> solving, const Preferences& preferences)
    : Playback(std::move(solving), preferences)
{
}

Watch::Watch(CarvedRun run, Chooser chooser, const Preferences& preferences)
    : Playback(run.recording, preferences), run_(std::move(run)), chooser_(chooser)
{
    if (isUserChoosing()) {
        keepToWholeSteps();
        setLastStep(player().nextChoice());
    }
}

RunExcerpt Watch::excerpt() const
{
    return RunExcerpt(player().sharedRecording(), std::min(lastStep(), player().recording().steps));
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
    if (!isUserChoosing() || player().atEnd())
        return {};
    Player next = player();
    next.seek(next.step() + 1);
    return next.lastStep().kind->role == StepRole::Choice ? next.lastStep().candidates : Sides();
}

std::optional<QString> Watch::choose(Direction way, Fork fork, const Maze& original)
{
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
    return whyNot(current);
}

std::optional<QString> Watch::choose(Cell room, const Maze& original)
{
    // A click while the stack is being popped is meant for where the popping ends.
    if (chooser_ == Chooser::User || isPlaying())
        seek(chooser_ == Chooser::User ? player().nextChoice() : lastStep());
    if (isPopDue())
        return popTo(room);
    const auto side = player().tiling().sideBetween(player().current(), room);
    if (!side || !openChoices().contains(*side) || !run_) {
        mistakes_ += static_cast<int>(!player().atEnd() && room != player().current() &&
                                      player().state().carved->isRoom(room));
        pause();
        return whyNot(room);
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

    // The same generator runs again, with the user's choices in place of its first random ones.
    GenerateOptions options = run_->options;
    options.choices = player().choicesSoFar();
    options.choices.push_back(*side);
    run_ = CarvedRun::record(original, options);
    switchTo(run_->recording);
    setLastStep(step() + 1);
    seek(lastStep());
    chosen_ = shownMaze();
    playOnToTheUsersTurn();
    return std::nullopt;
}

std::optional<QString> Watch::popTo(Cell room)
{
    if (room == player().entry(player().depth() - 1)) {
        setLastStep(std::max(lastStep(), step() + 1));
        seek(step() + 1);
        playOnToTheUsersTurn();
        return std::nullopt;
    }
    if (room == player().current() || !player().state().carved->isRoom(room))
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

QString Watch::whyNot(Cell room) const
{
    const Maze& maze = *player().state().carved;
    const QString place = toQt(toText(room));
    const QString current = toQt(toText(player().current()));
    if (player().atEnd())
        return tr("Every room is visited. Press Finish to keep the maze.");
    if (!maze.isRoom(room))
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
    if (chooser_ == Chooser::UserUnaided)
        return player().atEnd() ? tr("%1 Mistakes: %L2.").arg(said).arg(mistakes_)
                                : tr("%1 Where next?").arg(said);
    if (chooser_ == Chooser::Program && !canAdvance() && !player().atEnd())
        return tr("%1 Next, the program departs from the assignment.").arg(said);
    return openChoices().empty() ? said : tr("%1 Your turn: click a neighbour.").arg(said);
}

} // namespace mazewright
