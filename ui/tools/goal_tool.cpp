#include "ui/tools/marker_tool.h"

namespace mazewright::goal_tool {
namespace {

class GoalTool : public MarkerTool {
public:
    explicit GoalTool(ToolContext& context) : MarkerTool(context, MarkerKind::Goal, tr("Place Goals")) {}

private:
    void place(Markers& markers, Cell from, Cell to) const override
    {
        const bool wasGoal = std::erase(markers.goals, from) > 0;
        if (wasGoal && from == to)
            return;
        // A goal that was painted over is surely the one that is being put right.
        std::erase_if(markers.goals, [this](Cell goal) { return !isWalkable(document().design(), goal); });
        markers.goals.push_back(to);
    }
};

} // namespace

const ToolEntry entry{
    "goal",
    QT_TRANSLATE_NOOP("Tool", "Goal"),
    Qt::Key_G,
    QT_TRANSLATE_NOOP("Tool", "Click to add a goal, or on a goal to remove it. Drag one to move it."),
    Suits::Everything,
    makeTool<GoalTool>};

} // namespace mazewright::goal_tool
