#include "ui/output/render.h"

#include "app/cli/console.h"
#include "ui/output/qt_text.h"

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

} // namespace mazewright::cli
