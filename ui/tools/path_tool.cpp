#include "ui/tools/stroke_tools.h"
#include "ui/window/editor.h"

namespace mazewright::path_tool {
namespace {

class PathTool : public CellStrokeTool {
public:
    explicit PathTool(Editor& editor) : CellStrokeTool(editor, tr("Carve a Path")) {}

private:
    void touch(Design& design, Cell previous, Cell cell) override
    {
        // A stroke that only strays over the edge of a shape should not cut doors in it.
        const auto* maze = std::get_if<Maze>(&design);
        if (maze == nullptr || (maze->isRoom(previous) && maze->isRoom(cell)))
            carve(design, previous, cell, editor().mirror());
    }
};

} // namespace

extern const ToolEntry entry{"path",
                             QT_TRANSLATE_NOOP("Tool", "Path"),
                             Qt::Key_P,
                             QT_TRANSLATE_NOOP("Tool", "Drag to carve a path. Shift keeps it straight."),
                             Suits::Everything,
                             makeTool<PathTool>};

} // namespace mazewright::path_tool
