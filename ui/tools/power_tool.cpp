#include "ui/tools/stroke_tools.h"

namespace mazewright::power_tool {

const ToolEntry entry{"power",
                      QT_TRANSLATE_NOOP("Tool", "Power Pellet"),
                      Qt::Key_U,
                      QT_TRANSLATE_NOOP("Tool", "Click to put down a power pellet."),
                      Suits::PacmanLevels,
                      BrushTool::create<Brush::PowerPellet>};

} // namespace mazewright::power_tool
