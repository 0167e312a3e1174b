#include "ui/tools/stroke_tools.h"

namespace mazewright::lock_tool {
namespace {

class LockTool : public WallStrokeTool {
public:
    explicit LockTool(ToolContext& context) : WallStrokeTool(context, tr("Lock")) {}

private:
    [[nodiscard]] bool canTouch(const Maze& maze, Edge wall) const override { return maze.isInner(wall); }
    [[nodiscard]] bool isSet(const Maze& maze, Edge wall) const override { return maze.isLocked(wall); }
    void set(Maze& maze, Edge wall, bool on) override { lockWall(maze, wall, on, context().mirror()); }
};

} // namespace

const ToolEntry entry{
    "lock",       QT_TRANSLATE_NOOP("Tool", "Lock"),
    Qt::Key_L,    QT_TRANSLATE_NOOP("Tool", "Drag along walls or through passages that Generate must keep."),
    Suits::Mazes, makeTool<LockTool>};

} // namespace mazewright::lock_tool
