#include "ui/output/render.h"

#include "app/cli/console.h"
#include "core/edit/entrances.h"
#include "ui/output/line_warnings.h"
#include "ui/system/qt_text.h"

#include <QGuiApplication>

namespace mazewright::cli {
namespace {

void setColour(QColor& colour, const std::string& name)
{
    if (name.empty())
        return;
    colour = QColor::fromString(toQt(name));
    if (!colour.isValid())
        throw Error(concat("\"", name, "\" is no colour; give a name such as navy, or #rrggbb"));
}

} // namespace

ExitStatus renderCommand(const Arguments& arguments, Progress progress)
{
    const auto only = [&arguments](bool isGiven, std::string_view flags, std::string_view extension) {
        if (isGiven && extensionOf(pathNamed(arguments.output)) != extension)
            throw Error(concat(flags, " for a .", extension, " file"));
    };
    only(arguments.title || !arguments.paper.empty() || arguments.margin, "--title, --paper and --margin are",
         "pdf");
    only(arguments.width || arguments.outlines, "--width and --outlines are", "svg");
    only(arguments.dotsPerInch.has_value(), "--dpi is", "png");

    RenderOptions options{.roomSize = arguments.roomSize,
                          .answer = arguments.answerPage ? Answer::OnSecondPage
                                    : arguments.solution ? Answer::Shown
                                                         : Answer::Hidden,
                          .look = {arguments.wallWeight.value_or(defaultWallWeight), arguments.rounded,
                                   arguments.black, !arguments.noMarkers && !arguments.outlines},
                          .dotsPerInch = arguments.dotsPerInch,
                          .width = arguments.width,
                          .outlinesOnly = arguments.outlines};
    setColour(options.look.wall, arguments.wallColour);
    setColour(options.look.floor, arguments.floorColour);
    setColour(options.look.solution, arguments.solutionColour);
    options.page.margin = arguments.margin.value_or(options.page.margin);
    if (!arguments.paper.empty())
        options.page.paper = paperNamed(toQt(arguments.paper));
    if (arguments.title)
        options.title = toQt(*arguments.title).simplified();

    Design design = readInput(arguments, progress).design;
    if (arguments.entrances && isMaze(design))
        openEntrances(asMaze(design));
    const auto application = startPainting();
    if (renderFile(pathNamed(arguments.output), design, options, progress) == Rendered::WithoutAnswer)
        remark("there is no path from the start to a goal, so the picture shows none");
    const QString warning = warningOnLines(design, options, renderingKindOf(pathNamed(arguments.output)));
    if (!warning.isEmpty())
        remark(warning.toStdString());
    return ExitStatus::Done;
}

} // namespace mazewright::cli
