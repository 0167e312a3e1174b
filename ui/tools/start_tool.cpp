#include "ui/tools/marker_tool.h"

namespace mazewright::start_tool {
namespace {

class StartTool : public MarkerTool {
public:
    explicit StartTool(ToolContext& context) : MarkerTool(context, MarkerKind::Start, tr("Place the Start"))
    {
    }

private:
    void place(Markers& markers, Cell, Cell to) const override { markers.start = to; }
};

} // namespace

const ToolEntry entry{"start",           QT_TRANSLATE_NOOP("Tool", "Start"),
                      Qt::Key_S,         QT_TRANSLATE_NOOP("Tool", "Click or drag to place the start."),
                      Suits::Everything, makeTool<StartTool>};

} // namespace mazewright::start_tool
