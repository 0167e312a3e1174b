#include "core/edit/transform.h"
#include "ui/paint/shapes.h"
#include "ui/tools/tool.h"
#include "ui/window/editor.h"

namespace mazewright::select_tool {
namespace {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override
    {
        anchor_ = last_ = pointer.cell();
        const std::optional<Rect> selection = editor().selection();
        moving_ = selection && selection->contains(anchor_) && *selection != document().board().bounds()
                      ? selection
                      : std::nullopt;
        if (!moving_)
            editor().setSelection(Rect::at(anchor_));
    }

    void drag(Pointer pointer) override
    {
        if (std::exchange(last_, pointer.cell()) == last_)
            return;
        if (!moving_) {
            editor().setSelection(Rect::spanning(anchor_, last_));
            return;
        }
        document().abandonGesture();
        Rect target = Rect::at(corner(*moving_), moving_->size());
        if (movesLive(*moving_) && target != *moving_)
            document().extendGesture(
                [&](Design& design) { target = moveArea(design, *moving_, target.topLeft()); });
        editor().setSelection(target);
    }

    void release(Pointer) override
    {
        document().commitGesture(tr("Move"));
        if (const auto area = std::exchange(moving_, std::nullopt);
            area && !movesLive(*area) && last_ != anchor_) {
            editor().applyToArea(tr("Move"), [from = *area, to = corner(*area)](Design& design, Rect) {
                return moveArea(design, from, to);
            });
        }
    }

    bool cancel() override
    {
        if (moving_)
            editor().setSelection(moving_);
        return std::exchange(moving_, std::nullopt).has_value();
    }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        if (hover && document().board().contains(cellAt(*hover)))
            painter.fillRect(areaOf(cellAt(*hover)), withAlpha(editor().theme().accent, 50));
    }

private:
    /// Larger selections show only their frame until they are dropped.
    static bool movesLive(Rect area) { return area.size().area() <= 40'000; }

    [[nodiscard]] Cell corner(Rect area) const { return area.topLeft() + last_ - anchor_; }

    Cell anchor_;
    Cell last_;
    std::optional<Rect> moving_;
};

} // namespace

extern const ToolEntry entry{"select",
                             QT_TRANSLATE_NOOP("Tool", "Select"),
                             Qt::Key_V,
                             QT_TRANSLATE_NOOP("Tool", "Drag to select; drag the selection to move it. The "
                                                       "Edit menu and Generate work on it. Esc deselects."),
                             Suits::Everything,
                             makeTool<SelectTool>};

} // namespace mazewright::select_tool
