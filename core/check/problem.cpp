#include "core/check/problem.h"

#include "core/model/words.h"

namespace mazewright {

ProblemList::Tally& ProblemList::tallyOf(std::string_view code)
{
    const auto found = std::ranges::find(tallies_, code, &Tally::code);
    return found != tallies_.end() ? *found : tallies_.emplace_back(Tally{code});
}

bool ProblemList::wants(std::string_view code)
{
    Tally& tally = tallyOf(code);
    if (tally.listed < maxOfOneKind)
        return true;
    ++tally.unlisted;
    return false;
}

void ProblemList::add(Problem problem)
{
    if (!wants(problem.code))
        return;
    ++tallyOf(problem.code).listed;
    problems_.push_back(std::move(problem));
}

std::vector<Problem> ProblemList::finish() &&
{
    for (const Tally& tally : tallies_) {
        if (tally.unlisted == 0)
            continue;
        const auto last = std::find_if(problems_.rbegin(), problems_.rend(),
                                       [&](const Problem& p) { return p.code == tally.code; });
        last->message += concat(" ", tally.unlisted, " more like this are not listed.");
    }
    std::ranges::stable_partition(problems_, [](const Problem& p) { return p.severity == Severity::Error; });
    return std::move(problems_);
}

bool hasErrors(const std::vector<Problem>& problems)
{
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

} // namespace mazewright
