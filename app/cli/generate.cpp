#include "app/cli/console.h"
#include "core/generate/run_length.h"
#include "core/model/random.h"
#include "ui/output/mask.h"
#include "ui/output/qt_text.h"

#include <QGuiApplication>

namespace mazewright::cli {

Maze blankMaze(const Arguments& arguments)
{
    if (!arguments.text.empty()) {
        constexpr int rowsOfText = 24;
        const auto application = startPainting();
        const QImage mask = textMask(toQt(arguments.text), {}, true);
        return mazeFromMask(
            mask, maskSize(mask, arguments.cols ? arguments.rows : arguments.rows.value_or(rowsOfText),
                           arguments.cols));
    }
    if (!arguments.mask.empty()) {
        const auto application = startPainting(); // An SVG may have text in it.
        const QImage mask = loadMask(pathNamed(arguments.mask));
        return mazeFromMask(mask, maskSize(mask, arguments.rows, arguments.cols));
    }
    const Size usual = Maze().size();
    return Maze(arguments.rows.value_or(usual.rows), arguments.cols.value_or(usual.cols));
}

GenerateOptions generateOptions(const Arguments& arguments, const Maze& maze)
{
    GenerateOptions options{.seed = arguments.seed ? *arguments.seed : freshSeed(), .braid = arguments.braid};
    if (!arguments.algorithm.empty())
        options.generator = &generatorNamed(arguments.algorithm);
    if (isVeryLongRun(maze, options))
        remark(concat(options.generator->id,
                      " walks at random, which can take very long in a maze of this size or shape"));
    return options;
}

ExitStatus generateCommand(const Arguments& arguments, Progress progress)
{
    const Output output = outputFor(arguments, maze_file::entry);
    const Format* format = output.format;
    Design design = blankMaze(arguments);
    auto& maze = std::get<Maze>(design);
    // Refuses before the work, not after it.
    if (format != nullptr)
        checkOptions(output.options, *format, design);
    if (format != nullptr && !format->isForMazes())
        widenedSize(maze.size(), widthsFor(output.options));
    const GenerateOptions options = generateOptions(arguments, maze);
    generate(maze, options, progress);
    const bool losesShape = format != nullptr && !format->holds.solidRooms && hasSolidRooms(maze);
    writeOutput(design, output, losesShape ? Losses::Told : Losses::Untold, arguments, progress);
    if (!arguments.seed && (format == nullptr || !format->holds.locksAndSeed))
        remark(concat("seed ", options.seed));
    return ExitStatus::Done;
}

} // namespace mazewright::cli
