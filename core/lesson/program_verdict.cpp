#include "core/lesson/program_verdict.h"

#include "core/convert/conversion.h"
#include "core/io/reading.h"
#include "core/lesson/maze_verdict.h"
#include "core/model/words.h"

#include <cmath>
#include <map>

namespace mazewright {
namespace {

bool hasSameInnerWalls(const Maze& one, const Maze& other)
{
    bool isSame = one.size() == other.size();
    if (isSame)
        forEachWallWithin(one.bounds(),
                          [&](Wall wall) { isSame = isSame && one.isOpen(wall) == other.isOpen(wall); });
    return isSame;
}

/// A text that is read otherwise proves nothing, since it may be we who misread it.
bool readsBack(const ProgramRun& run)
{
    try {
        return hasSameInnerWalls(mazeOfRooms(readDesign(run.printed.value()).design), run.made.value());
    } catch (const Error&) {
        return false;
    }
}

std::string inWords(Directions sides)
{
    std::vector<std::string> names;
    for (const Direction side : sides)
        names.push_back(toText(side));
    return joined({names.begin(), names.end() - 1}, ", ") + " and " + names.back();
}

/// The only line that seeds chance, or else the only one that asks it.
std::optional<SourceLine> lineOfChoice(const SourceFile& source)
{
    using Calls = std::vector<std::string_view>;
    for (const Calls& calls :
         {Calls{"seed("}, Calls{"randint(", "randrange(", "random()", "choice(", "shuffle("}}) {
        const auto hasCall = [&calls](const std::string& line) {
            const std::string_view code = std::string_view(line).substr(0, line.find('#'));
            return std::ranges::any_of(
                calls, [code](std::string_view call) { return code.find(call) != std::string_view::npos; });
        };
        if (std::ranges::count_if(source.lines, hasCall) == 1)
            return source.line(
                static_cast<int>(std::ranges::find_if(source.lines, hasCall) - source.lines.begin()) + 1);
    }
    return std::nullopt;
}

/// Fair choices would give what was seen once in more than a million million classes.
bool isNoChance(int ways, int choicesWithout)
{
    constexpr double leastChance = 1e-14;
    return std::pow(1 - 1.0 / ways, choicesWithout) < leastChance;
}

} // namespace

JudgedCarving judgeRun(const ProgramRun& run, FirstRoom first)
{
    JudgedCarving judged = judgeCarving(run.carving, first);
    // The line of its first door is not the one that chose the room.
    if (judged.verdict.code == "other-start")
        judged.verdict.line.reset();
    const bool isOfOrder = std::ranges::count(std::array<std::string_view, 4>{"wrong-room", "no-doors",
                                                                              "stops-early", "marked-early"},
                                              judged.verdict.code) > 0;
    if (!isOfOrder || !run.made || !verifyMaze(*run.made, {}, first).hasPassed())
        return judged;
    // In fewer rooms, other algorithms often make a backtracker's maze by luck.
    constexpr std::int64_t fewestTelling = 50;
    judged.verdict = {
        run.carving.size.area() < fewestTelling ? Verdict::notJudged : Verdict::remarked,
        "Its doors could not be followed step by step, but the backtracker could have made its maze."};
    return judged;
}

Verdict verdictOnChoices(std::span<const JudgedCarving> runs, const SourceFile& source)
{
    const auto isAsFirst = [&runs](const JudgedCarving& run) {
        return run.course.size != runs.front().course.size ||
               std::ranges::equal(run.decisions, runs.front().decisions, {}, &Decision::taken,
                                  &Decision::taken);
    };
    const auto alike = std::ranges::count_if(
        runs, [&](const JudgedCarving& run) { return run.course.size == runs.front().course.size; });
    const auto repeated = static_cast<int>((alike - 1) * std::ssize(runs.front().decisions));
    if (std::ranges::all_of(runs, isAsFirst) && isNoChance(2, repeated))
        return {.code = "not-random",
                .message =
                    "It makes the same maze every time. It should choose one of the unvisited neighbours at "
                    "random, as random.choice does.",
                .line = lineOfChoice(source)};

    std::map<unsigned, std::array<int, allDirections.size()>> takenAmong;
    for (const JudgedCarving& run : runs) {
        for (const auto& [offered, taken] : run.decisions)
            ++takenAmong[offered.bits()][static_cast<std::size_t>(taken)];
    }
    int decisions = 0;
    bool hasTakenEach = !takenAmong.empty();
    for (const auto& [bits, taken] : takenAmong) {
        const Directions offered(bits);
        const int times = taken[0] + taken[1] + taken[2] + taken[3];
        decisions += times;
        for (const Direction side : offered) {
            if (taken[static_cast<std::size_t>(side)] > 0)
                continue;
            if (isNoChance(static_cast<int>(offered.size()), times))
                return {.code = "never-chosen",
                        .message = concat(
                            "It could go ", inWords(offered), " ", times, " times, and never went ", side,
                            ". Every unvisited neighbour needs a chance: look at the range of the random "
                            "number."),
                        .line = lineOfChoice(source)};
            // Four ways are open only at a start away from the edge.
            hasTakenEach = hasTakenEach && offered.size() == allDirections.size();
        }
    }
    if (!hasTakenEach)
        return {Verdict::notJudged,
                concat("It made ", counted(decisions, "choice"),
                       ", which is too few to tell whether every neighbour has a chance.")};
    return {.message = concat("In ", counted(decisions, "choice"), " every neighbour got its turn.")};
}

Verdict verdictOnPrint(const Verdict& alone, std::span<const ProgramRun> runs)
{
    std::vector<const ProgramRun*> shown;
    for (const ProgramRun& run : runs) {
        if (run.made && run.printed)
            shown.push_back(&run);
    }
    if (alone.hasPassed() || shown.empty())
        return alone;
    if (std::ranges::all_of(shown, [](const ProgramRun* run) { return readsBack(*run); }))
        return {.message = "It shows the maze that was made."};
    const ProgramRun& first = *shown.front();
    const auto printsAlike = [&first](const ProgramRun* run) {
        return run->printed == first.printed && !hasSameInnerWalls(run->made.value(), first.made.value());
    };
    if (!alone.hasFailed() && !first.printed.value().empty() && std::ranges::any_of(shown, printsAlike))
        return {.code = "wrong-print",
                .message =
                    "It prints the same for two different mazes, so it does not show the one that was made.",
                .line = first.printLine};
    return alone;
}

} // namespace mazewright
