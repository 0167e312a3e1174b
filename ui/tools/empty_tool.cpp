#include "ui/tools/stroke_tools.h"

namespace mazewright::empty_tool {

const ToolEntry entry{"empty",
                      QT_TRANSLATE_NOOP("Tool", "Empty Corridor"),
                      Qt::Key_E,
                      QT_TRANSLATE_NOOP("Tool", "Paint corridor without pellets."),
                      Suits::PacmanLevels,
                      BrushTool::create<Brush::Empty>};

} // namespace mazewright::empty_tool
