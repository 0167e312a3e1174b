#include "ui/tools/stroke_tools.h"

namespace mazewright::solid_tool {

const ToolEntry entry{
    "solid",
    QT_TRANSLATE_NOOP("Tool", "Solid"),
    Qt::Key_B,
    QT_TRANSLATE_NOOP("Tool",
                      "Paint rooms out to give the maze a shape. Start on a solid room to bring rooms back."),
    Suits::Mazes,
    [](ToolContext& context) -> std::unique_ptr<Tool> {
        return std::make_unique<SolidTool>(context, Tool::tr("Paint Solid"));
    }};

} // namespace mazewright::solid_tool
