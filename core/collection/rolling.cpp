#include "core/collection/rolling.h"

#include "core/collection/aimed_maze.h"
#include "core/collection/level_set.h"
#include "core/generate/rework.h"
#include "core/generate/weaving.h"
#include "core/solve/solver.h"

namespace mazewright {
namespace {

class Roller {
public:
    Roller(const Collection& collection, const OpenFiles& open, std::uint64_t seed, Progress progress)
        : collection_(collection), open_(open), random_(seed), progress_(progress)
    {
    }

    /// For `place`, which may be past the end, after the model of member `like`.
    Design roll(std::size_t place, std::size_t like)
    {
        std::shared_ptr<const Design> model = designAt(like);
        // One that is missing takes after a neighbour.
        for (const std::size_t other : {like - 1, like + 1})
            model = model ? model : designAt(other);
        if (collection_.kind == CollectionKind::Levels)
            return rollLevel(place, like, model.get());
        if (model && !isMaze(*model))
            throw Error("only a maze of rooms can be rolled again in a book; replace this level instead");

        Maze maze = model ? asMaze(*model) : Maze();
        const std::int64_t effort = effortOf(maze, progress_).value_or(countRooms(maze) * 3 / 4);
        const std::vector<Cell> oldWay = shortestWay(maze, progress_);
        // A small maze has few ways through, and may come to the same one again.
        constexpr int mostTries = 8;
        for (int tries = 0; tries == 0 || (tries < mostTries && shortestWay(maze, progress_) == oldWay);
             ++tries)
            carveForEffort(maze, place == like ? effort : effort + effort / 20 + 1, shareOfLooseBridges(maze),
                           random_, progress_);
        return maze;
    }

private:
    /// Null if there is none, or it cannot be read.
    [[nodiscard]] std::shared_ptr<const Design> designAt(std::size_t number) const
    {
        return number < collection_.members.size()
                   ? readMember(collection_.members[number].file, collection_.legend, open_, progress_).design
                   : nullptr;
    }

    [[nodiscard]] std::optional<std::int64_t> movesAt(std::size_t number) const
    {
        const std::shared_ptr<const Design> design = designAt(number);
        const std::vector<Cell> way = design ? shortestWay(*design, progress_) : std::vector<Cell>();
        return way.empty() ? std::nullopt : std::optional(std::ssize(way) - 1);
    }

    Design rollLevel(std::size_t place, std::size_t like, const Design* model)
    {
        const LevelRecipe& recipe = collection_.recipe;
        const Size rooms = like < collection_.members.size()
                               ? collection_.members[like].rooms.value_or(recipe.rooms)
                               : recipe.rooms;
        LevelMaker make = makerOf(recipe, collection_.legend, progress_);
        if (recipe.isArcade)
            return make(rooms, random_.next());
        if (model != nullptr && isMaze(*model)) {
            make = [&](Size, std::uint64_t seed) {
                Maze maze = asMaze(*model);
                generate(maze,
                         {.generator = &generatorNamed(recipe.algorithm),
                          .seed = seed,
                          .braid = maze.braidShare(),
                          .bridges = shareOfLooseBridges(maze),
                          .halls = maze.hallsWanted()},
                         progress_);
                return Design(std::move(maze));
            };
        }
        MovesRange moves{.least = movesAt(place - 1).value_or(0) + 1};
        if (const auto next = movesAt(place + 1); next && *next > moves.least)
            moves.most = *next - 1;
        return makeLevelWithin(make, rooms, moves, random_.next(), progress_);
    }

    const Collection& collection_;
    const OpenFiles& open_;
    Random random_;
    Progress progress_;
};

} // namespace

Design rollAgain(const Collection& collection, std::size_t number, const OpenFiles& open, std::uint64_t seed,
                 Progress progress)
{
    return Roller(collection, open, seed, progress).roll(number, number);
}

Design rollNext(const Collection& collection, const OpenFiles& open, std::uint64_t seed, Progress progress)
{
    const std::size_t count = collection.members.size();
    return Roller(collection, open, seed, progress).roll(count, count > 0 ? count - 1 : 0);
}

} // namespace mazewright
