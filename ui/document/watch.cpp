#include "ui/document/watch.h"

#include "core/model/words.h"
#include "ui/output/qt_text.h"

namespace mazewright {

Watch::Watch(std::shared_ptr<const Recording> solving, const Preferences& preferences)
    : Playback(std::move(solving), preferences)
{
}

Watch::Watch(CarvedRun run, Chooser chooser, const Preferences& preferences)
    : Playback(run.recording, preferences), run_(std::move(run)), chooser_(chooser)
{
    if (isUserChoosing())
        setLastStep(player().nextChoice());
}

Design Watch::shownMaze() const
{
    if (player().atEnd())
        return run_.value().result;
    Design maze = player().state().carved.value();
    editableMaze(maze).setOrigin({});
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

Cell Watch::roomForArrow(Direction way, Fork fork)
{
    seek(player().nextChoice());
    const Tiling& tiling = player().tiling();
    const Cell current = player().current();
    // Failing a way that is open, the nearest that is not, so that the user hears why.
    for (const Sides sides : {openChoices(), tiling.sidesOf(current)}) {
        if (const auto side = sideForArrow(current, sides, way, fork, tiling))
            return tiling.across(current, *side);
    }
    return current;
}

std::optional<QString> Watch::choose(Cell room, const Design& original)
{
    // A click while the stack is being popped is meant for where the popping ends.
    seek(player().nextChoice());
    const auto side = player().tiling().sideBetween(player().current(), room);
    if (!side || !openChoices().contains(*side) || !run_)
        return whyNot(room);

    // The same generator runs again, with the user's choices in place of its first random ones.
    GenerateOptions options = run_->options;
    options.choices = player().choicesSoFar();
    options.choices.push_back(*side);
    run_ = CarvedRun::record(original, options);
    switchTo(run_->recording);
    setLastStep(player().step() + 1);
    seek(lastStep());
    chosen_ = shownMaze();
    setLastStep(player().nextChoice());
    if (lastStep() > player().step())
        play(lastStep());
    else
        pause();
    return std::nullopt;
}

QString Watch::whyNot(Cell room) const
{
    const AnyMaze& maze = *player().state().maze();
    const QString place = toQt(toText(room));
    const QString current = toQt(toText(player().current()));
    if (player().atEnd())
        return tr("Every room is visited. Press Finish to keep the maze.");
    if (!maze.isRoom(room))
        return tr("There is no room there. Choose one that an arrow points to.");
    if (room == player().current())
        return tr("%1 is the current room. Choose one of its unvisited neighbours.").arg(place);
    if (!player().tiling().sideBetween(player().current(), room))
        return tr("%1 is not next to the current room %2. The backtracker moves one room at a time.")
            .arg(place, current);
    if ((static_cast<unsigned>(player().state().marks[room]) & RunMark::visited) != 0)
        return tr("%1 has been visited: a second way into it would make a loop.").arg(place);
    return tr("A lock, the selection or the mirror keeps the wall to %1 shut.").arg(place);
}

QString Watch::commentary() const
{
    QString sentence = toQt(player().sentence());
    if (!openChoices().empty())
        return tr("%1. Your turn: click a neighbour.").arg(sentence);
    if (!player().atEnd())
        return sentence;
    if (const auto moves = std::ssize(player().recording().path) - 1; moves >= 0)
        return tr("%1. Moves: %L2.").arg(sentence).arg(moves);
    return run_ ? tr("%1. Done.").arg(sentence) : sentence;
}

} // namespace mazewright
