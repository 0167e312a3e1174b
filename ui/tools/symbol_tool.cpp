#include "ui/paint/shapes.h"
#include "ui/tools/stroke_tools.h"

namespace mazewright::symbol_tool {
namespace {

class SymbolTool : public CellStrokeTool {
public:
    explicit SymbolTool(ToolContext& context) : CellStrokeTool(context, tr("Paint Symbols")) {}

    void press(Pointer pointer) override
    {
        isFirstTouch_ = true;
        CellStrokeTool::press(pointer);
        if (const char symbol = context().symbol(); !canBeSymbol(*document().level(), symbol))
            context().remark(tr("%1 cannot be painted: in this level's file it would be read as a comment or "
                                "a separator. Type another symbol in the toolbar.")
                                 .arg(QChar::fromLatin1(symbol)));
    }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        paintHoveredCells(painter, hover);
        if (hover && document().board().contains(cellAt(*hover))) {
            painter.fillRect(areaOf(cellAt(*hover)), context().theme().accent);
            paintLabel(painter, centreOf(cellAt(*hover)), 0.8, QChar::fromLatin1(context().symbol()),
                       Qt::white);
        }
    }

private:
    void touch(Design& design, Cell, Cell cell) override
    {
        auto& level = std::get<Level>(design);
        if (level.contains(cell))
            paintSymbol(level, cell, context().symbol(), std::exchange(isFirstTouch_, false),
                        context().mirror());
    }

    bool isFirstTouch_ = false;
};

} // namespace

const ToolEntry entry{"symbol",
                      QT_TRANSLATE_NOOP("Tool", "Symbol"),
                      Qt::Key_Y,
                      QT_TRANSLATE_NOOP("Tool", "Paint the symbol typed in the toolbar; nothing else "
                                                "changes. Click a wall picture again to turn it."),
                      Suits::Levels,
                      makeTool<SymbolTool>};

} // namespace mazewright::symbol_tool
