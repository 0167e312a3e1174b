#include "ui/document/watch.h"

#include "core/model/words.h"
#include "ui/output/qt_text.h"

namespace mazewright {
namespace {

/// The side that each carve up to the player's step went through.
std::vector<Direction> choicesSoFar(const Player& shown)
{
    std::vector<Direction> choices;
    for (Player player(shown.sharedRecording()); player.step() < shown.step();) {
        player.seek(player.step() + 1);
        if (player.lastStep().kind->action == "carve")
            choices.push_back(directionBetween(player.lastStep().from, player.current()).value());
    }
    return choices;
}

/// The first step from the player's on after which there is a neighbour to choose, or else the last.
std::int64_t nextChoice(const Player& player)
{
    std::int64_t step = player.step();
    forEachStepKind(player.recording(), player.state().offset, [&step](const StepKind& kind) {
        step += static_cast<int>(kind.action != "carve");
        return kind.action != "carve";
    });
    return step;
}

} // namespace

CarvedRun CarvedRun::record(Maze maze, const GenerateOptions& options, Progress progress)
{
    GenerateReport report;
    auto recording = std::make_shared<const Recording>(recordGeneration(maze, options, progress, &report));
    return {options, std::move(recording), std::move(maze), report};
}

Watch::Watch(std::shared_ptr<const Recording> solving, const Preferences& preferences)
    : Playback(std::move(solving), preferences)
{
}

Watch::Watch(CarvedRun run, Chooser chooser, const Preferences& preferences)
    : Playback(run.recording, preferences), run_(std::move(run)), chooser_(chooser)
{
}

Maze Watch::shownMaze() const
{
    if (player().atEnd())
        return run_.value().result;
    Maze maze = player().state().maze.value();
    maze.setOrigin({});
    return maze;
}

Neighbors Watch::openChoices() const
{
    if (!isUserChoosing() || player().atEnd())
        return {};
    Player next = player();
    next.seek(next.step() + 1);
    return {player().current(),
            next.lastStep().kind->action == "carve" ? next.lastStep().candidates : Directions()};
}

std::optional<QString> Watch::choose(Cell room, const Maze& original)
{
    // A click while the stack is being popped is meant for where the popping ends.
    seek(nextChoice(player()));
    const auto side = directionBetween(player().current(), room);
    if (!side || !openChoices().sides.contains(*side) || !run_)
        return whyNot(room);

    // The same generator runs again, with the user's choices in place of its first random ones.
    GenerateOptions options = run_->options;
    options.choices = choicesSoFar(player());
    options.choices.push_back(*side);
    run_ = CarvedRun::record(original, options);
    switchTo(run_->recording);
    seek(player().step() + 1);
    if (const std::int64_t until = nextChoice(player()); until > player().step())
        play(until);
    return std::nullopt;
}

QString Watch::whyNot(Cell room) const
{
    const Maze& maze = player().state().maze.value();
    const QString place = toQt(toText(room));
    const QString current = toQt(toText(player().current()));
    if (player().atEnd())
        return tr("Every room is visited. Press Finish to keep the maze.");
    if (!maze.isRoom(room))
        return tr("There is no room there. Choose one that an arrow points to.");
    if (room == player().current())
        return tr("%1 is the current room. Choose one of its unvisited neighbours.").arg(place);
    if (!directionBetween(player().current(), room))
        return tr("%1 is not next to the current room %2. The backtracker moves one room at a time.")
            .arg(place, current);
    if ((static_cast<unsigned>(player().state().marks[room]) & RunMark::visited) != 0)
        return tr("%1 has been visited: a second way into it would make a loop.").arg(place);
    return tr("A lock, the selection or the mirror keeps the wall to %1 shut.").arg(place);
}

QString Watch::commentary() const
{
    const StepKind* kind = player().lastStep().kind;
    QString sentence = toQt(player().sentence(
        translated(kind != nullptr ? kind->sentence : Player::readySentence).toStdString()));
    if (!openChoices().empty())
        return tr("%1. Your turn: click a neighbour.").arg(sentence);
    if (!player().atEnd())
        return sentence;
    if (const auto moves = std::ssize(player().recording().path) - 1; moves >= 0)
        return tr("%1. Moves: %L2.").arg(sentence).arg(moves);
    return run_ ? tr("%1. Done.").arg(sentence) : sentence;
}

} // namespace mazewright
