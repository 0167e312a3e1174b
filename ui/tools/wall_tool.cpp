#include "core/solve/route.h"
#include "ui/tools/stroke_tools.h"

namespace mazewright::wall_tool {
namespace {

class WallTool : public WallStrokeTool {
public:
    using WallStrokeTool::WallStrokeTool;

private:
    void finish(Maze& maze) override
    {
        if (const std::optional<Markers> markers = markersAtGaps(maze)) {
            maze.setMarkers(*markers);
            context().remark(tr("The start and the goal have moved to the two gaps."));
        }
    }

    [[nodiscard]] bool canTouch(const Maze& maze, Edge wall) const override
    {
        return maze.hasWall(wall) && !maze.isLocked(wall);
    }
    [[nodiscard]] bool isSet(const Maze& maze, Edge wall) const override { return !maze.isOpen(wall); }
    void set(Maze& maze, Edge wall, bool on) override { drawWall(maze, wall, !on, context().mirror()); }
};

std::unique_ptr<Tool> create(ToolContext& context)
{
    if (isMaze(context.document().design()))
        return std::make_unique<WallTool>(context, Tool::tr("Draw Walls"));
    return std::make_unique<SolidTool>(context, Tool::tr("Draw Walls"));
}

} // namespace

const ToolEntry entry{
    "wall",
    QT_TRANSLATE_NOOP("Tool", "Wall"),
    Qt::Key_W,
    QT_TRANSLATE_NOOP(
        "Tool", "Click to put a wall up or take it down. Drag for many; Shift keeps the line straight."),
    Suits::Everything,
    create};

} // namespace mazewright::wall_tool
