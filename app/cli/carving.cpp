#include "app/cli/carving.h"

#include "app/cli/console.h"
#include "core/edit/shape.h"
#include "core/generate/run_length.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"

namespace mazewright::cli {
namespace {

const Outline& outlineNamed(std::string_view id, const TilingKind& kind)
{
    std::vector<const Outline*> outlines;
    for (const Outline& outline : kind.outlines)
        outlines.push_back(&outline);
    if (outlines.empty())
        throw Error(concat("the ", kind.id, " grid has no outlines"));
    return entryNamed<Outline>(outlines, id, "outline");
}

} // namespace

void CarvingArguments::declare(Options& options, const std::string& algorithms)
{
    options.text("--grid", "NAME", grid, "One of: " + idsOf(tilings()));
    options.text("--outline", "NAME", outline, "On the hex or triangle grid: hexagon or triangle");
    options.number("--rows", rows, 1, Maze::maxSide,
                   "Rooms down, rings, or rooms along a side of the outline (10)");
    options.number("--cols", cols, 1, Maze::maxSide, "Rooms across (10)");
    options.text("--algorithm", "NAME", algorithm, "One of: " + algorithms);
    options.seed(seed);
}

const TilingKind& CarvingArguments::kind() const
{
    const TilingKind& named = grid.empty() ? *tilings().front() : tilingNamed(grid);
    if (cols && (!named.hasColumns || !outline.empty()))
        throw Error(concat("--rows alone gives the size of ",
                           named.hasColumns ? "an outline" : concat("a ", named.adjective, " maze"),
                           "; leave out --cols"));
    return named;
}

Maze CarvingArguments::blank() const
{
    const Size usual = Maze().size();
    const Size size{rows.value_or(usual.rows), cols.value_or(usual.cols)};
    return outline.empty() ? blankMaze(kind(), size)
                           : outlinedMaze(kind(), outlineNamed(outline, kind()), size.rows);
}

GenerateOptions CarvingArguments::optionsFor(const Maze& maze) const
{
    GenerateOptions options{algorithm.empty() ? &usualGeneratorFor(maze) : &generatorNamed(algorithm),
                            seed ? *seed : freshSeed()};
    if (isVeryLongRun(maze, options))
        remark(concat(options.generator->id,
                      " walks at random, which can take very long in a maze of this size or shape"));
    return options;
}

} // namespace mazewright::cli
