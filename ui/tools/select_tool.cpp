#include "ui/paint/shapes.h"
#include "ui/tools/tool.h"

namespace mazewright::select_tool {
namespace {

class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override
    {
        anchor_ = last_ = cellAt(pointer.at);
        const std::optional<Rect> selection = document().selection();
        const bool floats = document().floating() != nullptr;
        moving_ =
            selection && selection->contains(anchor_) && (floats || *selection != document().board().bounds())
                ? selection
                : std::nullopt;
        // A click that puts a selection down does not go on to select one room.
        if (!moving_)
            document().setSelection(floats ? std::nullopt : std::optional(Rect::at(anchor_)));
    }

    void drag(Pointer pointer) override
    {
        if (std::exchange(last_, cellAt(pointer.at)) == last_)
            return;
        if (!moving_)
            document().setSelection(Rect::spanning(anchor_, last_));
        else if (Floating::isQuickToDraw(*moving_))
            move(*moving_);
        else
            context().refresh();
    }

    void release(Pointer) override
    {
        const std::optional<Rect> area = std::exchange(moving_, std::nullopt);
        if (area && !Floating::isQuickToDraw(*area) && last_ != anchor_)
            move(*area);
    }

    bool cancel() override
    {
        context().refresh();
        return std::exchange(moving_, std::nullopt).has_value();
    }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        // A large selection shows only its frame until it is let go.
        if (moving_ && !Floating::isQuickToDraw(*moving_))
            paintFrame(painter, Rect::at(corner(*moving_), moving_->size()), context().theme().accent);
        if (hover && document().board().contains(cellAt(*hover)))
            painter.fillRect(areaOf(cellAt(*hover)), withAlpha(context().theme().accent, 50));
    }

private:
    [[nodiscard]] Cell corner(Rect area) const { return area.topLeft() + last_ - anchor_; }

    void move(Rect from)
    {
        context().changeFloating(tr("Move"), [to = corner(from)](Floating& block) { block.moveTo(to); });
    }

    Cell anchor_;
    Cell last_;
    std::optional<Rect> moving_; ///< Where the selection lay when the drag began.
};

} // namespace

const ToolEntry entry{"select",
                      QT_TRANSLATE_NOOP("Tool", "Select"),
                      Qt::Key_V,
                      QT_TRANSLATE_NOOP("Tool", "Drag to select; drag the selection to move it. The "
                                                "Edit menu and Generate work on it. Esc deselects."),
                      Suits::SquareCells,
                      makeTool<SelectTool>,
                      true};

} // namespace mazewright::select_tool
