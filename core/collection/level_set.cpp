#include "core/collection/level_set.h"

#include "core/game/arcade.h"
#include "core/generate/generator.h"
#include "core/io/writing.h"
#include "core/model/random.h"
#include "core/solve/solver.h"

#include <map>

namespace mazewright {
namespace {

/// A seed may leave no room for the keys, so a few failures are passed over.
class LevelTrials {
public:
    LevelTrials(const LevelMaker& make, std::uint64_t seed, Progress progress)
        : make_(make), random_(seed), progress_(progress)
    {
    }

    struct Trial {
        Size rooms;
        std::uint64_t seed = 0;
        std::int64_t moves = 0;
    };

    Trial next(Size rooms)
    {
        constexpr int mostFailures = 20;
        for (int failures = 1;; ++failures) {
            progress_.checkCancelled();
            const std::uint64_t seed = random_.next();
            try {
                return {rooms, seed, std::ssize(shortestWay(make_(rooms, seed), progress_)) - 1};
            } catch (const Error&) {
                if (failures == mostFailures)
                    throw;
            }
        }
    }

private:
    const LevelMaker& make_;
    Random random_;
    Progress progress_;
};

Size sizeOfLevel(const SetPlan& plan, int number)
{
    const int steps = std::max(1, plan.count - 1);
    return {plan.first.rows + (plan.last.rows - plan.first.rows) * number / steps,
            plan.first.cols + (plan.last.cols - plan.first.cols) * number / steps};
}

} // namespace

LevelMaker makerOf(const LevelRecipe& recipe, const std::optional<Legend>& legend, Progress progress)
{
    return [&recipe, &legend, progress](Size rooms, std::uint64_t seed) -> Design {
        if (recipe.isArcade)
            return generateArcadeLevel(seed);
        Design maze = Maze(rooms.rows, rooms.cols);
        generate(asMaze(maze),
                 {.generator = &generatorNamed(recipe.algorithm),
                  .seed = seed,
                  .braid = recipe.braid,
                  .halls = recipe.halls},
                 progress);
        if (!legend)
            return maze;
        const Furnishing furnishing{recipe.keys, itemOrdersIn(recipe.items), seed, Bypass::Wall};
        if (!furnishing.isEmpty())
            moveGoalFarOff(asMaze(maze), progress);
        Level level =
            asLevel(DesignWriter(maze, formatFor(*legend),
                                 {recipe.pitch, recipe.corridor, recipe.thickness, legend}, progress)
                        .written());
        furnish(level, furnishing, progress);
        return level;
    };
}

MadeLevels makeRisingLevels(const LevelMaker& make, const SetPlan& plan, Progress progress)
{
    // More are tried than are wanted, and one is kept of each length. Taking an even choice of those makes
    // the steps even too.
    constexpr int leastRounds = 3;
    const int mostRounds = 20 + 200 / plan.count;
    LevelTrials trials(make, plan.seed, progress);
    std::map<std::int64_t, LevelTrials::Trial> byMoves;
    for (int round = 0; round < leastRounds || (std::ssize(byMoves) < plan.count && round < mostRounds);
         ++round) {
        for (int number = 0; number < plan.count; ++number) {
            progress.report(std::int64_t{round} * plan.count + number,
                            std::int64_t{leastRounds + 1} * plan.count);
            if (const LevelTrials::Trial trial = trials.next(sizeOfLevel(plan, number)); trial.moves > 0)
                byMoves.emplace(trial.moves, trial);
        }
    }
    if (std::ssize(byMoves) < plan.count)
        throw Error(concat("each level is to have a longer solution than the last, and only ",
                           counted(std::ssize(byMoves), "length"),
                           " turned up at this size; ask for fewer levels, or larger ones"));

    MadeLevels made;
    for (std::int64_t number = 0; number < plan.count; ++number) {
        const std::int64_t place = (2 * number + 1) * std::ssize(byMoves) / (2 * std::int64_t{plan.count});
        const LevelTrials::Trial& chosen = std::next(byMoves.begin(), place)->second;
        made.designs.push_back(make(chosen.rooms, chosen.seed));
        made.rooms.push_back(chosen.rooms);
    }
    return made;
}

MadeLevels makeLevels(const LevelRecipe& recipe, const std::optional<Legend>& legend, const SetPlan& plan,
                      Progress progress)
{
    if (!recipe.isArcade)
        return makeRisingLevels(makerOf(recipe, legend, progress), plan, progress);
    MadeLevels made;
    for (int number = 0; number < plan.count; ++number) {
        progress.report(number, plan.count);
        made.designs.emplace_back(generateArcadeLevel(plan.seed + static_cast<std::uint64_t>(number)));
    }
    return made;
}

Design makeLevelWithin(const LevelMaker& make, Size rooms, MovesRange moves, std::uint64_t seed,
                       Progress progress)
{
    constexpr int mostTrials = 80;
    const auto missOf = [moves](const LevelTrials::Trial& trial) {
        return std::max({std::int64_t{0}, moves.least - trial.moves, trial.moves - moves.most});
    };
    LevelTrials trials(make, seed, progress);
    LevelTrials::Trial best = trials.next(rooms);
    for (int count = 1; count < mostTrials && missOf(best) > 0; ++count) {
        if (const LevelTrials::Trial trial = trials.next(rooms); missOf(trial) < missOf(best))
            best = trial;
    }
    return make(rooms, best.seed);
}

} // namespace mazewright
