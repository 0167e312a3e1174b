#include "core/run/player.h"

#include "core/model/words.h"

namespace mazewright {

Player::Player(std::shared_ptr<const Recording> recording)
    : recording_(std::move(recording)), state_(recording_->keyframes.front())
{
    seek(0);
}

bool Player::seek(std::int64_t step, std::int64_t effort)
{
    const std::int64_t target = std::clamp<std::int64_t>(step, 0, recording_->steps);
    const auto distance = [target](const RunState& state) { return std::abs(state.step - target); };
    const RunState& nearest =
        *std::ranges::min_element(recording_->keyframes, [&](const RunState& a, const RunState& b) {
            return distance(a) < distance(b);
        });
    const auto costOfCopy = static_cast<std::int64_t>(nearest.bytes() / 64);
    if (distance(nearest) + costOfCopy < distance(state_))
        state_ = nearest;
    step = state_.step + std::clamp(target - state_.step, -effort, effort);

    // The last step is always played forward, which gathers its details.
    const std::int64_t before = std::max<std::int64_t>(step - 1, 0);
    playBackward(*recording_, state_, before);
    playForward(*recording_, state_, before);
    const Cell room = state_.marks.lattice().cell(state_.cursor);
    details_ = {.before = room, .from = room, .to = room};
    playForward(*recording_, state_, step, &details_);

    step_ = step;
    stage_ = Stage::Whole;
    // A solver has a step of its own for that.
    endsLoop_ = state_.carved && !algorithm().lineNotes.empty() &&
                (step == 0 || details_.kind->role != StepRole::Afterwards);
    forEachStepKind(*recording_, state_.offset, [this](const StepKind& next) {
        endsLoop_ = endsLoop_ && next.role == StepRole::Afterwards;
        return false;
    });
    line_ = step == 0 ? 0 : lineCount() - 1;
    return step == target;
}

void Player::setGrain(Grain grain)
{
    grain_ = algorithm().lineNotes.empty() ? Grain::Step : grain;
    seek(step_);
}

unsigned Player::lineCount() const
{
    return grain_ == Grain::Line ? std::max(1U, stepLines().size() + static_cast<unsigned>(endsLoop_)) : 1;
}

void Player::goToLine(unsigned line)
{
    line_ = line;
    if (grain_ == Grain::Line && line < stepLines().size())
        stage_ = algorithm().lineNotes[stepLines()[line]].stage;
    if (stage_ != Stage::Whole) {
        playBackward(*recording_, state_, step_ - 1);
        playPartOfStep(*recording_, state_, stage_);
    }
}

void Player::advance()
{
    if (atEnd())
        return;
    const unsigned next = hasLinesLeft() ? line_ + 1 : 0;
    seek(next > 0 ? step_ : step_ + 1);
    goToLine(next);
}

void Player::retreat()
{
    if (atStart())
        return;
    const unsigned line = line_;
    seek(line > 0 ? step_ : step_ - 1);
    goToLine((line > 0 ? line : lineCount()) - 1);
}

Cell Player::current() const
{
    if (stage_ == Stage::Whole || stage_ == Stage::Taken)
        return details_.to;
    return stage_ == Stage::Begun && !state_.carved ? details_.before : details_.from;
}

Sides Player::candidates() const
{
    return stage_ >= Stage::Looked ? details_.candidates : Sides();
}

std::optional<Side> Player::chosenSide() const
{
    const std::optional<Maze>& maze = state_.carved;
    const bool hasMovedThere = !maze || (details_.kind != nullptr && details_.kind->role == StepRole::Choice);
    const Sides taken = details_.candidates.where([&](Side side) {
        return hasMovedThere ? tiling().across(details_.from, side) == details_.to
                             : maze->isOpen(tiling().wallAt(details_.from, side));
    });
    return taken.empty() || stage_ < Stage::Chosen ? std::nullopt : std::optional(taken[0]);
}

Lines Player::litLines() const
{
    if (isLoopOver())
        return {algorithm().tests[0]};
    return grain_ == Grain::Line && stepLines().size() > 0 ? Lines{stepLines()[line_]} : stepLines();
}

Lines Player::falseTests() const
{
    return isLoopOver() ? litLines() : details_.kind != nullptr ? details_.kind->falseTests : Lines{};
}

Cell Player::entry(std::size_t position) const
{
    return state_.marks.lattice().cell(state_.workingSet[position * roomsPerEntry()]);
}

Rect Player::chamber(std::size_t position) const
{
    return Rect::spanning(entry(position), state_.marks.lattice().cell(state_.workingSet[2 * position + 1]));
}

std::optional<std::size_t> Player::positionOf(Cell room) const
{
    const Lattice& lattice = state_.marks.lattice();
    if (!lattice.size().contains(room) || (static_cast<unsigned>(state_.marks[room]) & RunMark::listed) == 0)
        return std::nullopt;
    const auto& list = state_.workingSet;
    return static_cast<std::size_t>(std::ranges::find(list, lattice.index(room)) - list.begin()) /
           roomsPerEntry();
}

std::optional<std::int64_t> Player::firstVisitOf(Cell room) const
{
    const Grid<std::uint32_t>& visits = recording_->firstVisits;
    if (!visits.lattice().size().contains(room) || visits[room] == 0)
        return std::nullopt;
    return visits[room] - 1;
}

std::int64_t Player::nextDeadEnd() const
{
    return nextTurn(true);
}

std::int64_t Player::endOfBacktrack() const
{
    return nextTurn(false);
}

std::int64_t Player::nextTurn(bool intoBacktrack) const
{
    std::int64_t step = state_.step;
    std::optional<bool> wasBacktrack;
    forEachStepKind(*recording_, state_.offset, [&](const StepKind& kind) {
        if (wasBacktrack == !intoBacktrack && kind.isBacktrack() == intoBacktrack)
            return false;
        wasBacktrack = kind.isBacktrack();
        ++step;
        return true;
    });
    return step;
}

std::int64_t Player::nextChoice() const
{
    std::int64_t step = state_.step;
    forEachStepKind(*recording_, state_.offset, [&step](const StepKind& kind) {
        step += static_cast<int>(kind.role != StepRole::Choice);
        return kind.role != StepRole::Choice;
    });
    return step;
}

std::vector<Side> Player::choicesSoFar() const
{
    std::vector<Side> choices;
    for (Player replay(recording_); replay.step() < step();) {
        replay.seek(replay.step() + 1);
        if (replay.lastStep().kind->role == StepRole::Choice)
            choices.push_back(tiling().sideBetween(replay.lastStep().from, replay.current()).value());
    }
    return choices;
}

std::string Player::sentence() const
{
    if (grain_ == Grain::Step || litLines().size() == 0)
        return filledIn(details_.kind != nullptr ? details_.kind->sentence : "Ready to start at {room}");
    const LineNote& note = algorithm().lineNotes[litLines()[0]];
    return filledIn(falseTests().contains(litLines()[0]) ? note.ifFalse : note.sentence);
}

std::string Player::whyItEnds() const
{
    if (!isLoopOver())
        return {};
    std::string why =
        grain_ == Grain::Step ? filledIn(algorithm().lineNotes[algorithm().tests[0]].ifFalse) + "." : "";
    if (depth() > 0)
        why += concat(why.empty() ? "" : " ", "It does not wait for an empty stack, which still holds ",
                      counted(std::ssize(state_.workingSet), "room"), ".");
    return why;
}

std::string Player::neighbours() const
{
    std::vector<std::string> rooms;
    for (const Side side : candidates())
        rooms.push_back(toText(tiling().across(details_.from, side)));
    return joined(rooms, ", ");
}

std::string Player::filledIn(std::string_view sentence) const
{
    std::string text(sentence);
    const auto fill = [&text](std::string_view name, const std::string& value) {
        for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at))
            text.replace(at, name.size(), value);
    };
    fill("{from}", toText(details_.from));
    fill("{room}", toText(details_.to));
    fill("{unvisited}", counted(recording_->cells - state_.visited, "room"));
    fill("{listed}", counted(std::ssize(state_.workingSet), "room"));
    if (text.find("{neighbours}") != std::string::npos)
        fill("{neighbours}", candidates().empty() ? "there are none" : neighbours());
    fill("{choices}", toText(details_.candidates.size()));
    return text;
}

} // namespace mazewright
