#include "app/cli/carving.h"
#include "app/cli/output.h"
#include "ui/output/render.h"
#include "ui/output/run_export.h"
#include "ui/output/tracing_sheet.h"

#include <iostream>

namespace mazewright::cli::trace_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        carving.declare(options);
        options.json(json);
        options.text("-o,--output", "FILE", output,
                     "The file to write: .gif for an animation, .csv for a table");
        options.flag("--with-stack", withStack, "List the stack at each step, or show it in the picture");
        options.flag("--with-code", withCode, "Show the code in the picture");
        options.flag("--as-python", asPython, "The backtracker's code as Python")->needs("--with-code");
        options.number("--size", size, FrameOptions::smallest, FrameOptions::largest,
                       "Of the maze in the picture, in pixels (480)");
        options
            .number("--speed", speed, GifOptions::slowest, GifOptions::fastest,
                    "Of an animation, in frames a second")
            ->type_name("N");
        options
            .number("--step", step, std::int64_t{0}, std::numeric_limits<std::int64_t>::max(),
                    "Draw that one step, into a .png file")
            ->needs("--output");
        options.flag("--sheet", sheet, "Write a tracing sheet and its key, into a .pdf file (4 x 4 rooms)")
            ->needs("--output")
            ->excludes("--step");
    }

    CarvingArguments carving;
    bool json = false;
    std::string output;
    bool withStack = false;
    bool withCode = false;
    bool asPython = false;
    std::optional<int> size;
    std::optional<double> speed;
    std::optional<std::int64_t> step;
    bool sheet = false;
};

enum class TraceKind : std::uint8_t { Table, Animation, Step, Sheet };

TraceKind traceKindOf(const Arguments& arguments)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const auto ending = [&path](std::string_view extension, std::string_view what, TraceKind kind) {
        if (extensionOf(path) != extension)
            throw Error(concat("the name of ", what, " must end in .", extension));
        return kind;
    };
    if (arguments.sheet)
        return ending("pdf", "a tracing sheet", TraceKind::Sheet);
    if (arguments.step)
        return ending("png", "a picture of one step", TraceKind::Step);
    if (namesPicture(path) || arguments.withCode || arguments.size || arguments.speed)
        return ending("gif", "an animation", TraceKind::Animation);
    refuseForeignName(path);
    return TraceKind::Table;
}

void writeTable(const RunExcerpt& run, const Arguments& arguments, Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const TableOptions options{arguments.json ? TableStyle::JsonLines : tableStyleFor(path),
                               arguments.withStack};
    if (path.empty() || path == "-")
        writeStepTable(run, options, std::cout);
    else
        saveFiles({{path, [&](std::ostream& out) { writeStepTable(run, options, out, progress); }}});
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const TraceKind kind = traceKindOf(arguments);
    CarvingArguments carving = arguments.carving;
    if (kind == TraceKind::Sheet && !carving.rows && !carving.cols && carving.grid.empty())
        carving.rows = carving.cols = 4;
    Maze maze = carving.blank();
    const GenerateOptions options = carving.optionsFor(maze);
    const RunExcerpt run(std::make_shared<const Recording>(recordGeneration(maze, options, progress)));
    if (!carving.seed)
        remark(concat("seed ", options.seed));
    if (kind == TraceKind::Table) {
        writeTable(run, arguments, progress);
        return ExitStatus::Done;
    }

    const auto application = startPainting();
    const std::filesystem::path path = pathNamed(arguments.output);
    const FrameOptions frames{arguments.size.value_or(FrameOptions().size), arguments.withStack,
                              arguments.withCode,
                              arguments.asPython ? CodeLanguage::Python : CodeLanguage::Pseudocode};
    if (kind == TraceKind::Animation) {
        saveRunAsGif(path, maze, run, {frames, arguments.speed}, progress);
    } else if (kind == TraceKind::Sheet) {
        savePdf(path, PageSetup().layoutFor({}), {}, progress,
                [&run](QPagedPaintDevice& pdf) { printTracingSheet(pdf, run.recording); });
    } else {
        if (*arguments.step > run.steps)
            throw Error(concat("this run has only ", counted(run.steps, "step")));
        Player player(run.recording);
        player.seek(*arguments.step);
        saveStepAsPicture(path, maze, player, run.steps, frames, progress);
    }
    return ExitStatus::Done;
}

} // namespace

const Command entry{"trace", "List the steps of a generator", actionOf<Arguments, run>};

} // namespace mazewright::cli::trace_command
