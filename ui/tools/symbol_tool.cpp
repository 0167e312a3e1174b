#include "core/edit/legend_edits.h"
#include "ui/document/preferences.h"
#include "ui/paint/shapes.h"
#include "ui/system/qt_text.h"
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
        const Level& level = *document().level();
        const std::string& symbol = context().preferences()->symbol;
        if (const auto reason = level.dialect().findTile(symbol) ? whyNotSymbol(level, symbol)
                                                                 : "this level's legend does not have it")
            context().remark(
                tr("%1 cannot be painted: %2. Pick a symbol in the Legend, or type one in the toolbar.")
                    .arg(toQt(symbol), toQt(*reason)));
    }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        paintHoveredCells(painter, hover);
        if (hover && document().board().contains(cellAt(*hover))) {
            const QString symbol = toQt(context().preferences()->symbol);
            painter.fillRect(areaOf(cellAt(*hover)), context().theme().accent);
            paintLabel(painter, centreOf(cellAt(*hover)), 1.6 / static_cast<double>(symbol.size() + 1),
                       symbol, Qt::white);
        }
    }

private:
    void touch(Design& design, Cell, Cell cell) override
    {
        Level& level = asLevel(design);
        if (level.contains(cell))
            paintSymbol(level, cell, context().preferences()->symbol, std::exchange(isFirstTouch_, false),
                        context().mirror());
    }

    bool isFirstTouch_ = false;
};

} // namespace

const ToolEntry entry{
    "symbol",
    QT_TRANSLATE_NOOP("Tool", "Symbol"),
    Qt::Key_Y,
    QT_TRANSLATE_NOOP(
        "Tool",
        "Paint the symbol that is picked in the Legend or typed in the toolbar; nothing else changes."),
    Suits::Levels,
    makeTool<SymbolTool>};

} // namespace mazewright::symbol_tool
