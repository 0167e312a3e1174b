#include "app/cli/console.h"
#include "ui/output/render.h"
#include "ui/output/run_export.h"

#include <QGuiApplication>

#include <iostream>

namespace mazewright::cli {

ExitStatus traceCommand(const Arguments& arguments, Progress progress)
{
    const std::filesystem::path path = pathNamed(arguments.output);
    const bool isAnimation = extensionOf(path) == "gif";
    if (namesPicture(path) && !isAnimation)
        throw Error("the name of an animation must end in .gif");
    Design design = mazeToCarve(arguments);
    const GenerateOptions options = generateOptions(arguments, editableMaze(design));
    const auto recording =
        std::make_shared<const Recording>(recordGeneration(editableMaze(design), options, progress));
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

} // namespace mazewright::cli
