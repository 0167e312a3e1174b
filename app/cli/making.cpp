// The commands that make mazes and files.

#include "app/cli/console.h"
#include "core/game/game_export.h"
#include "core/game/maze_to_game.h"
#include "core/generate/generator.h"
#include "core/generate/run_length.h"
#include "core/model/random.h"
#include "ui/output/mask.h"
#include "ui/output/qt_text.h"
#include "ui/output/render.h"
#include "ui/output/run_export.h"

#include <QGuiApplication>

#include <iostream>

namespace mazewright::cli {
namespace {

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

void setColour(QColor& colour, const std::string& name)
{
    if (name.empty())
        return;
    colour = QColor::fromString(toQt(name));
    if (!colour.isValid())
        throw Error(concat("\"", name, "\" is no colour; give a name such as navy, or #rrggbb"));
}

} // namespace

ExitStatus generateCommand(const Arguments& arguments, Progress progress)
{
    const Format* format = outputFormat(arguments, maze_file::entry);
    Design design = blankMaze(arguments);
    auto& maze = std::get<Maze>(design);
    // Refuses a level past the limits before the work, not after it.
    if (format != nullptr && !format->isForMazes())
        RoomLayout::regular(maze.size(), arguments.pitch);
    const GenerateOptions options = generateOptions(arguments, maze);
    generate(maze, options, progress);
    const bool losesShape = format != nullptr && !format->holds.solidRooms && hasSolidRooms(maze);
    writeOutput(design, format, losesShape ? Losses::Told : Losses::Untold, arguments, progress);
    if (!arguments.seed && (format == nullptr || !format->holds.locksAndSeed))
        remark(concat("seed ", options.seed));
    return ExitStatus::Done;
}

ExitStatus traceCommand(const Arguments& arguments, Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const bool isAnimation = extensionOf(path) == "gif";
    if (namesPicture(path) && !isAnimation)
        throw Error("the name of an animation must end in .gif");
    Design design = blankMaze(arguments);
    const GenerateOptions options = generateOptions(arguments, std::get<Maze>(design));
    const auto recording =
        std::make_shared<const Recording>(recordGeneration(std::get<Maze>(design), options, progress));
    if (!arguments.seed)
        remark(concat("seed ", options.seed));

    const TableStyle style = arguments.json ? TableStyle::JsonLines : tableStyleFor(path);
    if (path.empty() || path == "-") {
        writeStepTable(recording, style, std::cout);
    } else if (isAnimation) {
        const auto application = startPainting();
        saveRunAsGif(path, design, recording, progress);
    } else {
        saveFiles({{path, [&](std::ostream& out) { writeStepTable(recording, style, out, progress); }}});
    }
    return ExitStatus::Done;
}

ExitStatus convertCommand(const Arguments& arguments, Progress progress)
{
    const Reading reading = readInput(arguments, progress);
    writeOutput(reading.design, outputFormat(arguments, *reading.format), Losses::Told, arguments, progress);
    return ExitStatus::Done;
}

ExitStatus renderCommand(const Arguments& arguments, Progress progress)
{
    RenderOptions options{.roomSize = arguments.roomSize,
                          .wallWeight = arguments.wallWeight.value_or(defaultWallWeight),
                          .markers = !arguments.noMarkers};
    options.answer = arguments.answerPage ? Answer::OnSecondPage
                     : arguments.solution ? Answer::Shown
                                          : Answer::Hidden;
    setColour(options.wall, arguments.wallColour);
    setColour(options.floor, arguments.floorColour);
    setColour(options.solution, arguments.solutionColour);
    const Design design = readInput(arguments, progress).design;
    const auto application = startPainting();
    if (renderFile(pathNamed(arguments.output), design, options, progress) == Rendered::WithoutAnswer)
        remark("there is no path from the start to a goal, so the picture shows none");
    return ExitStatus::Done;
}

ExitStatus exportGameCommand(const Arguments& arguments, Progress progress)
{
    checkLevelName(arguments.name);
    const std::uint64_t seed = arguments.seed ? *arguments.seed : freshSeed();
    const GameExport prepared = prepareForGame(
        arguments.file.empty() ? generateGameLevel(seed) : readInput(arguments, progress).design);
    for (const std::string& note : prepared.notes)
        remark(note);
    for (const Problem& problem : prepared.problems)
        remark(concat(problem.severity == Severity::Error ? "error: " : "warning: ", problem.message));
    if (hasErrors(prepared.problems) && !arguments.force) {
        remark("nothing was written; mend the errors, or add --force");
        return ExitStatus::AnswerIsNo;
    }

    const std::filesystem::path folder = pathNamed(arguments.output);
    const std::vector<OutputFile> files = gameFiles(prepared.level, arguments.name, folder);
    for (const OutputFile& file : files) {
        if (std::filesystem::exists(file.path) && !arguments.overwrite)
            throw Error(concat(nameOf(file.path), " exists already; add --overwrite to replace it"));
    }
    std::filesystem::create_directories(folder);
    saveFiles(files);
    if (arguments.file.empty())
        std::cout << concat("Generated a level from seed ", seed, ".\n");
    std::cout << concat("Put ", nameOf(files[0].path), " and ", nameOf(files[1].path),
                        " beside the game's run.py.\n", "Paste the class from ", nameOf(files[2].path),
                        " into its mazedata.py, as the comment there says.\n");
    return ExitStatus::Done;
}

} // namespace mazewright::cli
