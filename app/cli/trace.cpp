#include "app/cli/carving.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/convert/conversion.h"
#include "core/model/random.h"
#include "ui/output/device_saving.h"
#include "ui/output/render.h"
#include "ui/output/run_export.h"
#include "ui/output/tracing_sheet.h"
#include "ui/web/watch_page.h"
#include "ui/web/web_page.h"

#include <iostream>

namespace mazewright::cli::trace_command {
namespace {

struct Arguments {
    explicit Arguments(Options& options)
    {
        carving.declare(options, idsOf(generators()) + ", " + idsOf(solvers()));
        input.declareReading(options);
        options.text("--maze", "FILE", input.file,
                     "For a solver to work on; without it, one is made from the seed");
        options.text("--beside", "NAME", beside,
                     "A second generator or solver, to show beside it in the picture");
        options.json(json);
        options.text("-o,--output", "FILE", output,
                     "The file to write: .gif for an animation, .csv for a table, .html for a web page");
        options.flag("--with-stack", withStack, "List the stack at each step, or show it in the picture");
        options.flag("--with-code", withCode, "Show the code in the picture");
        options.flag("--as-python", asPython, "The code as Python, where there is that");
        options.flag("--no-code", noCode, "Leave the code out of a web page")->excludes("--with-code");
        options.flag("--no-list", noList, "Leave the stack or the queue out of a web page")
            ->excludes("--with-stack");
        options.number("--ask", asked, 1, 1000, "Make a web page an exercise, with so many questions");
        options.text("--ask-at", "STEPS", askedAt, "The same, with a question before each of these steps")
            ->excludes("--ask");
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
        options
            .number("--count", count, 1, TracingRecipe::mostSheets,
                    "So many different sheets, with their keys after them")
            ->needs("--sheet");
    }

    CarvingArguments carving;
    Input input;
    std::string beside;
    bool json = false;
    std::string output;
    bool withStack = false;
    bool withCode = false;
    bool asPython = false;
    bool noCode = false;
    bool noList = false;
    std::optional<int> asked;
    std::string askedAt;
    std::optional<int> size;
    std::optional<double> speed;
    std::optional<std::int64_t> step;
    bool sheet = false;
    std::optional<int> count;
};

enum class TraceKind : std::uint8_t { Table, Animation, Step, Sheet, WebPage };

TraceKind traceKindOf(const Arguments& arguments)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const auto ending = [&path](std::string_view extension, std::string_view what, TraceKind kind) {
        if (extensionOf(path) != extension)
            throw Error(concat("the name of ", what, " must end in .", extension));
        return kind;
    };
    if (arguments.asPython && !arguments.withCode && !namesWebPage(path))
        throw Error("--as-python requires --with-code");
    if (!namesWebPage(path) &&
        (arguments.noCode || arguments.noList || arguments.asked || !arguments.askedAt.empty()))
        throw Error("--no-code, --no-list, --ask and --ask-at are for a .html file");
    if (arguments.sheet)
        return ending("pdf", "a tracing sheet", TraceKind::Sheet);
    if (arguments.step)
        return ending("png", "a picture of one step", TraceKind::Step);
    if (namesWebPage(path) && !arguments.size && !arguments.speed && arguments.beside.empty())
        return TraceKind::WebPage;
    if (namesPicture(path) || arguments.withCode || arguments.size || arguments.speed ||
        !arguments.beside.empty())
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

/// Null for a generator.
const Solver* solverOf(const Arguments& arguments)
{
    const std::string& name = arguments.carving.algorithm;
    const bool isSolver = std::ranges::count(solvers(), name, &Solver::id) > 0;
    if (!isSolver && arguments.input.file.empty())
        return nullptr;
    return name.empty() ? solvers().front() : &solverNamed(name);
}

struct TracedRun {
    Design design;
    RunExcerpt excerpt;
};

TracedRun traceGenerator(const Arguments& arguments, const CarvingArguments& carving, Progress progress)
{
    Maze maze = carving.blank();
    GenerateOptions options = carving.optionsFor(maze);
    RunExcerpt excerpt(std::make_shared<const Recording>(recordGeneration(maze, options, progress)));
    if (!arguments.beside.empty()) {
        options.generator = &generatorNamed(arguments.beside);
        excerpt.rival = CarvedRun::record(carving.blank(), options, progress).recording;
    }
    return {std::move(maze), std::move(excerpt)};
}

TracedRun traceSolver(const Arguments& arguments, const CarvingArguments& carving, const Solver& solver,
                      Progress progress)
{
    Design design = arguments.input.file.empty() ? mazeToSearch(carving.blank(), carving.seed.value())
                                                 : arguments.input.read(progress).design;
    const auto record = [&](const Solver& each) {
        return std::make_shared<const Recording>(
            recordSolving(Network(design, progress), routeOf(design), each, progress));
    };
    RunExcerpt excerpt(record(solver));
    if (!arguments.beside.empty())
        excerpt.rival = record(solverNamed(arguments.beside));
    return {std::move(design), std::move(excerpt)};
}

void writeSheets(const Arguments& arguments, CarvingArguments carving, const Solver* solver,
                 Progress progress)
{
    if (!carving.rows && !carving.cols && carving.grid.empty())
        carving.rows = carving.cols = 4;
    if (solver == nullptr && !carving.algorithm.empty() &&
        &generatorNamed(carving.algorithm) != &backtracker::entry)
        throw Error("a tracing sheet is for the backtracker, bfs, dfs or astar");
    const bool isGiven = !arguments.input.file.empty();
    const std::vector<TracingTask> tasks =
        tracingTasks({isGiven ? mazeOfRooms(arguments.input.read(progress).design) : carving.blank(), isGiven,
                      solver, carving.seed.value(), arguments.count.value_or(1)});
    startPainting();
    savePdf(pathNamed(arguments.output), PageSetup().layoutFor({}), {}, progress,
            [&](QPagedPaintDevice& pdf) {
                printTracingSheets(pdf, tasks, arguments.count ? SheetLines::Roomy : SheetLines::OnOnePage);
            });
}

void writeRun(const Arguments& arguments, TraceKind kind, const TracedRun& run, Progress progress)
{
    if (kind == TraceKind::Table) {
        writeTable(run.excerpt, arguments, progress);
        return;
    }
    startPainting();
    const std::filesystem::path path = pathNamed(arguments.output);
    const FrameOptions options{arguments.size.value_or(FrameOptions().size), arguments.withStack,
                               arguments.withCode,
                               arguments.asPython ? CodeLanguage::Python : CodeLanguage::Pseudocode};
    if (kind == TraceKind::WebPage) {
        saveWatchPage(path, run.design, run.excerpt,
                      {!arguments.noCode,
                       options.language,
                       {arguments.asked.value_or(0), stepsListedIn(arguments.askedAt)},
                       !arguments.noList},
                      progress);
        return;
    }
    if (kind == TraceKind::Animation) {
        saveRunAsGif(path, run.design, run.excerpt, {options, arguments.speed}, progress);
        return;
    }
    ExcerptFrames frames(run.design, run.excerpt, options);
    const std::int64_t step = arguments.step.value();
    if (step > frames.steps())
        throw Error(concat("this run has only ", counted(frames.steps(), "step")));
    Player player(run.excerpt.recording);
    player.seek(step);
    savePng(path, frames.frameOf(player, step), progress);
}

ExitStatus run(const Arguments& arguments, Progress progress)
{
    const TraceKind kind = traceKindOf(arguments);
    const Solver* solver = solverOf(arguments);
    CarvingArguments carving = arguments.carving;
    carving.seed = carving.seed ? *carving.seed : freshSeed();
    if (kind == TraceKind::Sheet)
        writeSheets(arguments, carving, solver, progress);
    else
        writeRun(arguments, kind,
                 solver != nullptr ? traceSolver(arguments, carving, *solver, progress)
                                   : traceGenerator(arguments, carving, progress),
                 progress);
    if (!arguments.carving.seed && (arguments.input.file.empty() || arguments.count > 1))
        remark(concat("seed ", *carving.seed));
    return ExitStatus::Done;
}

} // namespace

const Command entry{"trace", "List the steps of a generator or a solver", actionOf<Arguments, run>};

} // namespace mazewright::cli::trace_command
