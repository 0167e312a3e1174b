#include "ui/tools/stroke_tools.h"

namespace mazewright::path_tool {
namespace {

class PathTool : public CellStrokeTool {
public:
    explicit PathTool(ToolContext& context) : CellStrokeTool(context, tr("Carve a Path")) {}

private:
    void touch(Design& design, Cell previous, Cell cell) override
    {
        // A stroke that only strays over the edge of a shape should not cut doors in it.
        if (byKind(design, isWalkable(design, previous) && isWalkable(design, cell), true))
            carve(design, previous, cell, context().mirror());
    }
};

} // namespace

const ToolEntry entry{"path",
                      QT_TRANSLATE_NOOP("Tool", "Path"),
                      Qt::Key_P,
                      QT_TRANSLATE_NOOP("Tool", "Drag to carve a path. Shift keeps it straight."),
                      Suits::Everything,
                      makeTool<PathTool>};

} // namespace mazewright::path_tool
