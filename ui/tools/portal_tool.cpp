#include "core/model/bridges.h"
#include "ui/paint/shapes.h"
#include "ui/tools/marker_tool.h"

namespace mazewright::portal_tool {
namespace {

class PortalTool : public MarkerTool {
public:
    explicit PortalTool(ToolContext& context) : MarkerTool(context, MarkerKind::Portal, tr("Place Portals"))
    {
    }

    void press(Pointer pointer) override
    {
        revisionAtPress_ = document().revision();
        MarkerTool::press(pointer);
    }

    void release(Pointer pointer) override
    {
        MarkerTool::release(pointer);
        const bool isFirstClick = !firstEnd_ && document().revision() == revisionAtPress_ &&
                                  takesMarker(document().design(), cellAt(pointer.at));
        firstEnd_ = isFirstClick ? std::optional(cellAt(pointer.at)) : std::nullopt;
        if (isFirstClick)
            context().remark(tr("Now click the portal's other end, or press Esc."));
        context().refresh();
    }

    bool cancel() override
    {
        if (!std::exchange(firstEnd_, std::nullopt))
            return false;
        context().dismissRemark();
        context().refresh();
        return true;
    }

    [[nodiscard]] bool isMidway() const override { return firstEnd_.has_value(); }

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        MarkerTool::paint(painter, hover);
        if (firstEnd_)
            paintMarker(painter, MarkerKind::Portal, centreOf(*firstEnd_, tiling()), context().theme(),
                        QStringLiteral("?"));
    }

private:
    void place(Markers& markers, Cell from, Cell to) const override
    {
        auto& portals = markers.portals;
        const auto portalAt = [&portals](Cell cell) {
            return std::ranges::find_if(portals, [cell](Portal p) { return p.a == cell || p.b == cell; });
        };
        const auto held = portalAt(from);
        if (held != portals.end() && from == to && !firstEnd_)
            portals.erase(held);
        else if (portalAt(to) != portals.end())
            return; // A room is the end of one portal at most.
        else if (held != portals.end())
            (held->a == from ? held->a : held->b) = to;
        else
            portals.push_back({firstEnd_.value_or(from), to});
    }

    std::optional<Cell> firstEnd_;
    quint64 revisionAtPress_ = 0;
};

} // namespace

const ToolEntry entry{
    "portal",
    QT_TRANSLATE_NOOP("Tool", "Portal"),
    Qt::Key_O,
    QT_TRANSLATE_NOOP(
        "Tool", "Click two places to link them. Drag an end to move it, or click it to remove the portal."),
    Suits::Everything,
    makeTool<PortalTool>};

} // namespace mazewright::portal_tool
