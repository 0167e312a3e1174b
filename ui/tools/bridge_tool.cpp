#include "core/model/bridges.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
#include "ui/tools/tool.h"

namespace mazewright::bridge_tool {
namespace {

class BridgeTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override
    {
        const Cell room = cellAt(pointer.at);
        if (const auto reason = whyNoBridgeAt(*document().maze(), room)) {
            context().remark(asSentence(*reason));
            return;
        }
        document().extendGesture([&](Maze& maze) {
            for (const Cell image : context().mirror().images(room, maze.tiling())) {
                if (!whyNoBridgeAt(maze, image))
                    cycleBridge(maze, image);
            }
        });
    }

    void release(Pointer /*pointer*/) override { document().commitGesture(tr("Bridge")); }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        if (hover && !whyNoBridgeAt(*document().maze(), cellAt(*hover)))
            paintHoveredCells(painter, hover);
    }
};

} // namespace

const ToolEntry entry{"bridge",
                      QT_TRANSLATE_NOOP("Tool", "Bridge"),
                      Qt::Key_I,
                      QT_TRANSLATE_NOOP("Tool", "Click a room for a bridge, again to turn it, and again to "
                                                "take it away. Generate keeps it if you lock it."),
                      Suits::SquareMazes,
                      makeTool<BridgeTool>};

} // namespace mazewright::bridge_tool
