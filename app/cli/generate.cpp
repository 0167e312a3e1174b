#include "app/cli/console.h"
#include "core/convert/conversion.h"
#include "core/edit/entrances.h"
#include "core/edit/letters.h"
#include "core/edit/shape.h"
#include "core/generate/locked_route.h"
#include "core/generate/run_length.h"
#include "core/generate/shortfalls.h"
#include "core/model/random.h"
#include "core/tiling/tilings.h"
#include "ui/import/mask.h"
#include "ui/import/picture_file.h"
#include "ui/import/text_mask.h"
#include "ui/system/qt_text.h"

#include <QGuiApplication>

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

Design mazeToCarve(const Arguments& arguments)
{
    if (!arguments.around.empty())
        return mazeOfRooms(readInput({.file = arguments.around}, {}).design);
    const TilingKind& kind = arguments.grid.empty() ? *tilings().front() : tilingNamed(arguments.grid);
    if (arguments.cols && (!kind.hasColumns || !arguments.outline.empty()))
        throw Error(concat("--rows alone gives the size of ",
                           kind.hasColumns ? "an outline" : concat("a ", kind.adjective, " maze"),
                           "; leave out --cols"));
    if (!arguments.text.empty()) {
        constexpr int rowsOfText = 24;
        const auto application = startPainting();
        const QImage mask = textMask(toQt(arguments.text), {});
        const auto rows =
            arguments.cols ? arguments.rows : arguments.rows.value_or(rowsForHeight(mask, kind, rowsOfText));
        Maze word = mazeFromMask(mask, kind, maskSize(mask, kind, rows, arguments.cols));
        joinLetters(word);
        return word;
    }
    if (!arguments.mask.empty()) {
        const auto application = startPainting(); // An SVG may have text in it.
        const QImage mask =
            shapeIn(loadImage(pathNamed(arguments.mask)),
                    {arguments.threshold.value_or(MaskOptions::midGrey), arguments.fill, arguments.crop});
        return mazeFromMask(mask, kind, maskSize(mask, kind, arguments.rows, arguments.cols));
    }
    const Size usual = Maze().size();
    const Size size{arguments.rows.value_or(usual.rows), arguments.cols.value_or(usual.cols)};
    return arguments.outline.empty() ? blankMaze(kind, size)
                                     : outlinedMaze(kind, outlineNamed(arguments.outline, kind), size.rows);
}

GenerateOptions generateOptions(const Arguments& arguments, const Maze& maze)
{
    GenerateOptions options{.seed = arguments.seed ? *arguments.seed : freshSeed(), .braid = arguments.braid};
    if (!arguments.algorithm.empty())
        options.generator = &generatorNamed(arguments.algorithm);
    else if (hasLockedRoute(maze))
        options.generator = &decoys::entry;
    options.difficulty = difficultyNamed(arguments.difficulty);
    if (isVeryLongRun(maze, options))
        remark(concat(options.generator->id,
                      " walks at random, which can take very long in a maze of this size or shape"));
    return options;
}

ExitStatus generateCommand(const Arguments& arguments, Progress progress)
{
    const Output output = outputFor(arguments, maze_file::entry);
    const Format* format = output.format;
    // One for both the shape and the picture, since Windows objects to a second.
    const auto application = format == nullptr ? startPainting() : nullptr;
    Design design = mazeToCarve(arguments);
    Maze& maze = asMaze(design);
    // Refuses before the work, not after it.
    if (format != nullptr)
        checkOptions(output.options, *format, design);
    if (format != nullptr && !format->isForMazes())
        widenedSize(maze.size(), widthsFor(output.options));
    const GenerateOptions options = generateOptions(arguments, maze);
    generate(maze, options, progress);
    for (const std::string& shortfall : shortfallsOf(maze, options, progress))
        remark(shortfall);
    if (arguments.entrances && openEntrances(maze) > 0 && !hasEntrances(maze))
        remark("neither the start nor the goal is at an outer wall, so there is no entrance");
    if (arguments.title)
        maze.setTitle(*arguments.title);
    const bool losesShape = format != nullptr && !format->holds.solidRooms && hasSolidRooms(maze);
    writeOutput(design, output, losesShape ? Losses::Told : Losses::Untold, arguments, progress);
    if (!arguments.seed && (format == nullptr || !format->holds.seed))
        remark(concat("seed ", options.seed));
    return ExitStatus::Done;
}

} // namespace mazewright::cli
