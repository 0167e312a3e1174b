#include "ui/tools/stroke_tools.h"

namespace mazewright::pellet_tool {

const ToolEntry entry{
    "pellet",
    QT_TRANSLATE_NOOP("Tool", "Pellet"),
    Qt::Key_D,
    QT_TRANSLATE_NOOP("Tool", "Paint corridor with pellets. Nodes and wall pictures follow."),
    Suits::PacmanLevels,
    BrushTool::create<Brush::Pellet>};

} // namespace mazewright::pellet_tool
