#include "core/generate/shortfalls.h"

#include "core/generate/weaving.h"
#include "core/model/halls.h"
#include "core/solve/survey.h"

namespace mazewright {
namespace {

/// A whole grid comes out in one piece, and a large one need not be solved to know it. Only triangles in a
/// single column touch by their tips alone.
bool mayBeInParts(const Maze& maze, const GenerateOptions& options)
{
    return hasSolidRooms(maze) || hasLocks(maze) || options.area || maze.numCols() == 1;
}

std::string whatItCameTo(const Challenge& challenge, Difficulty rated, const TilingKind& kind)
{
    const std::string more = isRound(kind) ? concat(", with a solution of ", counted(challenge.moves, "move"),
                                                    " and ", counted(challenge.decoys, "decoy"))
                                           : "";
    return concat("its size, shape, locks or loops let it come only to an effort of ", challenge.effort, more,
                  ", which is ", rated);
}

} // namespace

std::vector<std::string> shortfallsOf(const Maze& maze, const GenerateOptions& options, Progress progress)
{
    const TilingKind& kind = maze.tiling().kind();
    std::vector<std::string> shortfalls;
    if (options.difficulty || mayBeInParts(maze, options)) {
        const std::optional<Challenge> challenge = challengeOf(maze, progress);
        const auto rated =
            challenge ? std::optional(difficultyOf(*challenge, countRooms(maze), kind)) : std::nullopt;
        if (!challenge)
            shortfalls.emplace_back(
                "the maze has no solution: its shape, locks or walls part the start from the goal");
        else if (options.difficulty && rated != options.difficulty)
            shortfalls.push_back(whatItCameTo(*challenge, *rated, kind));
    }
    if (options.bridges > 0 && !options.area) {
        const std::int64_t wanted = bridgesWanted(maze, options.bridges, maze.bounds());
        if (const std::int64_t placed = std::ssize(maze.markers().bridges); placed < wanted)
            shortfalls.push_back(concat("it has room for only ", counted(placed, "bridge"), " of the ",
                                        wanted, " that were asked for"));
    }
    if (const std::int64_t halls = countHalls(maze).halls; halls < options.halls)
        shortfalls.push_back(concat("it has room for only ", counted(halls, "hall"), " of the ",
                                    options.halls, " that were asked for"));
    const std::int64_t deadEnds =
        options.braid >= 1 && !options.area ? survey(Network(maze, progress), {}, progress).deadEnds : 0;
    if (deadEnds > 0)
        shortfalls.push_back(concat("it still has ", counted(deadEnds, "dead end"), ", which its ",
                                    options.difficulty ? "difficulty, " : "", "shape or locks leave"));
    return shortfalls;
}

} // namespace mazewright
