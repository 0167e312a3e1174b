#include "ui/tools/stroke_tools.h"

namespace mazewright {
namespace {

/// Paints corridor with something on it.
template <Brush Content>
class BrushTool : public CellStrokeTool {
public:
    explicit BrushTool(ToolContext& context) : CellStrokeTool(context, tr("Paint")) {}

private:
    void touch(Design& design, Cell, Cell cell) override
    {
        paintBrush(asLevel(design), cell, Content, context().mirror());
    }
};

} // namespace

const ToolEntry pellet_tool::entry{
    "pellet",
    QT_TRANSLATE_NOOP("Tool", "Pellet"),
    Qt::Key_D,
    QT_TRANSLATE_NOOP("Tool", "Paint corridor with pellets. Nodes and wall pictures follow."),
    Suits::PacmanLevels,
    makeTool<BrushTool<Brush::Pellet>>};

const ToolEntry power_tool::entry{"power",
                                  QT_TRANSLATE_NOOP("Tool", "Power Pellet"),
                                  Qt::Key_U,
                                  QT_TRANSLATE_NOOP("Tool", "Click to put down a power pellet."),
                                  Suits::PacmanLevels,
                                  makeTool<BrushTool<Brush::PowerPellet>>};

const ToolEntry empty_tool::entry{"empty",
                                  QT_TRANSLATE_NOOP("Tool", "Empty Corridor"),
                                  Qt::Key_E,
                                  QT_TRANSLATE_NOOP("Tool", "Paint corridor without pellets."),
                                  Suits::PacmanLevels,
                                  makeTool<BrushTool<Brush::Empty>>};

} // namespace mazewright
