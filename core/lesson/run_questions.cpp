#include "core/lesson/run_questions.h"

#include "core/lesson/solver_turns.h"
#include "core/model/words.h"
#include "core/text/scanning.h"

namespace mazewright {
namespace {

std::vector<Cell> offersFor(const Player& player, Cell answer)
{
    constexpr std::size_t most = 4;
    std::vector<Cell> rooms{answer};
    const auto offer = [&](Cell room) {
        if (rooms.size() < most && room != player.current() && player.tiling().contains(room) &&
            std::ranges::count(rooms, room) == 0)
            rooms.push_back(room);
    };
    // The usual mistake is to take from the wrong end of the list.
    if (player.depth() > 0) {
        offer(player.entry(0));
        offer(player.entry(player.depth() - 1));
    }
    if (player.algorithm().workingSet != WorkingSet::Stack) {
        for (std::size_t place = 1; place < std::min(player.depth(), most); ++place)
            offer(player.entry(place));
    }
    for (const Side side : player.tiling().sidesOf(player.current()))
        offer(player.tiling().across(player.current(), side));
    std::ranges::sort(rooms);
    return rooms;
}

} // namespace

std::vector<RunQuestion> questionsOn(const std::shared_ptr<const Recording>& recording, std::int64_t steps)
{
    std::vector<RunQuestion> questions;
    if (recording->algorithm->lineNotes.empty())
        return questions;
    Player next(recording);
    for (Player player(recording); player.step() < steps; player.advance()) {
        next.advance();
        const bool isPop = next.lastStep().kind->isBacktrack();
        const std::vector<Cell> offered = offersFor(player, next.current());
        if ((isPop || roomsDueNext(player).size() == 1) && next.current() != player.current() &&
            offered.size() > 1)
            questions.push_back({next.step(), isPop, player.depth() <= 1, offered});
    }
    return questions;
}

std::vector<std::int64_t> stepsListedIn(std::string_view text)
{
    std::vector<std::int64_t> steps;
    for (std::string_view word = takeWord(text, ", "); !word.empty(); word = takeWord(text, ", ")) {
        const std::optional<int> step = parseNumber<int>(word);
        if (!step)
            throw Error(
                concat("steps are numbers with commas between, such as 3, 7, 12; not \"", word, "\""));
        steps.push_back(*step);
    }
    return steps;
}

std::vector<RunQuestion> chosenQuestions(const std::vector<RunQuestion>& possible, const Asking& asking)
{
    if (possible.empty() && (asking.count > 0 || !asking.steps.empty()))
        throw Error("no step of this run has just one right answer; the backtracker and the three searches "
                    "have such steps");
    std::vector<RunQuestion> chosen;
    for (const std::int64_t step : asking.steps) {
        const auto nearest = std::ranges::min_element(
            possible, {}, [step](const RunQuestion& each) { return std::abs(each.step - step); });
        if (nearest->step != step)
            throw Error(concat("step ", step,
                               " does not have just one right answer; the nearest that has is ",
                               nearest->step));
        chosen.push_back(*nearest);
    }
    const std::size_t count =
        asking.steps.empty() ? std::min(static_cast<std::size_t>(asking.count), possible.size()) : 0;
    std::vector<RunQuestion> telling = possible;
    std::erase_if(telling, [](const RunQuestion& question) { return question.isForced; });
    const std::vector<RunQuestion>& pool = telling.size() >= count ? telling : possible;
    for (std::size_t number = 0; number < count; ++number)
        chosen.push_back(pool[(2 * number + 1) * pool.size() / (2 * count)]);
    return chosen;
}

} // namespace mazewright
