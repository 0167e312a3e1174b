#include "ui/paint/shapes.h"
#include "ui/tools/tool.h"

namespace mazewright::underlay_tool {
namespace {

class UnderlayTool : public Tool {
public:
    using Tool::Tool;

    void press(Pointer pointer) override
    {
        before_ = *context().underlay();
        turns_ = pointer.shift;
        grabbed_ = toQt(pointer.at);
        // The outer quarter on each side is a handle, so that there is one in view at any zoom.
        const QRectF middle =
            place() - QMarginsF(place().width(), place().height(), place().width(), place().height()) / 4;
        edges_ = {};
        edges_.setFlag(Qt::LeftEdge, grabbed_.x() < middle.left())
            .setFlag(Qt::RightEdge, grabbed_.x() > middle.right());
        edges_.setFlag(Qt::TopEdge, grabbed_.y() < middle.top())
            .setFlag(Qt::BottomEdge, grabbed_.y() > middle.bottom());
    }

    void drag(Pointer pointer) override
    {
        if (!before_)
            return;
        const QPointF shift = toQt(pointer.at) - grabbed_;
        if (turns_) {
            // A degree for each room that the pointer moves: a scan is off by one or two.
            context().underlay()->tilt = before_->tilt + shift.x();
            context().refresh();
            return;
        }
        const auto along = [&](Qt::Edge edge, double distance) {
            return !edges_ || edges_.testFlag(edge) ? distance : 0;
        };
        const QRectF moved =
            before_->place.adjusted(along(Qt::LeftEdge, shift.x()), along(Qt::TopEdge, shift.y()),
                                    along(Qt::RightEdge, shift.x()), along(Qt::BottomEdge, shift.y()));
        if (std::min(moved.width(), moved.height()) > 0.5)
            moveTo(moved);
    }

    void release(Pointer) override
    {
        const std::optional<Underlay> before = std::exchange(before_, std::nullopt);
        if (!before || (before->place == place() && before->tilt == context().underlay()->tilt))
            return;
        // Laying a picture and taking it away are steps too, so this one finds its picture there.
        context().document().recordUnsaved(turns_ ? tr("Turn the Picture") : tr("Move the Picture"),
                                           [&editor = context(), other = *before]() mutable {
                                               std::swap(*editor.underlay(), other);
                                               editor.refresh();
                                           });
    }

    bool cancel() override
    {
        if (before_)
            *context().underlay() = *before_;
        context().refresh();
        return std::exchange(before_, {}).has_value();
    }

    void paint(QPainter& painter, std::optional<Point>) const override
    {
        const QColor accent = context().theme().accent;
        painter.setPen(QPen(accent, atLeast(painter, 0, 1.5), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(place());
        for (const double across : {0.0, 0.5, 1.0}) {
            for (const double down : {0.0, 0.5, 1.0})
                painter.fillRect(
                    squareAt(place().topLeft() + QPointF(across * place().width(), down * place().height()),
                             atLeast(painter, 0, 5)),
                    accent);
        }
    }

private:
    [[nodiscard]] QRectF place() const { return context().underlay()->place; }

    void moveTo(const QRectF& place)
    {
        context().underlay()->place = place;
        context().refresh();
    }

    std::optional<Underlay> before_;
    bool turns_ = false;
    QPointF grabbed_;
    Qt::Edges edges_;
};

} // namespace

const ToolEntry entry{
    "underlay",
    QT_TRANSLATE_NOOP("Tool", "Move the Picture"),
    Qt::Key_T,
    QT_TRANSLATE_NOOP("Tool", "Drag the middle of the picture to move it, a side or a corner to scale it, "
                              "and with Shift to turn it. Then press W, and trace its walls."),
    Suits::Everything,
    makeTool<UnderlayTool>,
    false,
    true};

} // namespace mazewright::underlay_tool
