#include "app/cli/console.h"
#include "ui/output/render.h"
#include "ui/output/run_export.h"
#include "ui/output/tracing_sheet.h"

#include <QGuiApplication>

#include <iostream>

namespace mazewright::cli {
namespace {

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

} // namespace

ExitStatus traceCommand(const Arguments& arguments, Progress progress)
{
    const TraceKind kind = traceKindOf(arguments);
    Arguments sized = arguments;
    if (kind == TraceKind::Sheet && !arguments.rows && !arguments.cols && arguments.grid.empty())
        sized.rows = sized.cols = 4;
    Design design = mazeToCarve(sized);
    const GenerateOptions options = generateOptions(arguments, asMaze(design));
    const RunExcerpt run(
        std::make_shared<const Recording>(recordGeneration(asMaze(design), options, progress)));
    if (!arguments.seed)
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
        saveRunAsGif(path, design, run, {frames, arguments.speed}, progress);
    } else if (kind == TraceKind::Sheet) {
        savePdf(path, PageSetup().layoutFor({}), {}, progress,
                [&run](QPagedPaintDevice& pdf) { printTracingSheet(pdf, run.recording); });
    } else {
        if (*arguments.step > run.steps)
            throw Error(concat("this run has only ", counted(run.steps, "step")));
        Player player(run.recording);
        player.seek(*arguments.step);
        saveStepAsPicture(path, design, player, run.steps, frames, progress);
    }
    return ExitStatus::Done;
}

} // namespace mazewright::cli
