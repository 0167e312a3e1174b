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
    if (state_.step > before)
        playBackward(*recording_, state_, before);
    playForward(*recording_, state_, before);
    details_ = {nullptr, current(), {}};
    playForward(*recording_, state_, step, &details_);
    return step == target;
}

Lines Player::litLines() const
{
    return details_.kind != nullptr ? details_.kind->lines : algorithm().setUp;
}

Cell Player::entry(std::size_t position) const
{
    return state_.marks.lattice().cell(state_.workingSet[position]);
}

std::optional<std::size_t> Player::positionOf(Cell room) const
{
    const Lattice& lattice = state_.marks.lattice();
    if (!lattice.size().contains(room) || (static_cast<unsigned>(state_.marks[room]) & RunMark::listed) == 0)
        return std::nullopt;
    const auto& list = state_.workingSet;
    return static_cast<std::size_t>(std::ranges::find(list, lattice.index(room)) - list.begin());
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
    std::string text(details_.kind != nullptr ? details_.kind->sentence : "Ready to start at {room}");
    const auto fill = [&text](std::string_view name, const std::string& value) {
        for (auto at = text.find(name); at != std::string::npos; at = text.find(name, at))
            text.replace(at, name.size(), value);
    };
    fill("{from}", toText(details_.from));
    fill("{room}", toText(current()));
    fill("{choices}", toText(details_.candidates.size()));
    return text;
}

} // namespace mazewright
