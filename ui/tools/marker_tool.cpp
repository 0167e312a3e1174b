#include "ui/tools/marker_tool.h"

#include "core/edit/drawing.h"
#include "core/model/bridges.h"
#include "core/solve/route.h"
#include "ui/paint/shapes.h"

namespace mazewright {

void MarkerTool::press(Pointer pointer)
{
    from_ =
        document().board().contains(cellAt(pointer.at)) ? std::optional(cellAt(pointer.at)) : std::nullopt;
    to_.reset();
}

void MarkerTool::drag(Pointer pointer)
{
    const Cell cell = cellAt(pointer.at);
    if (!from_ || cell == to_ || !takesMarker(document().design(), cell))
        return;
    to_ = cell;
    document().abandonGesture();
    document().extendGesture([&](Design& design) {
        // From where they are shown.
        boardOf(design).setMarkers(markersInEffect(design));
        Markers markers = boardOf(design).markers();
        place(markers, *from_, cell);
        placeMarkers(design, std::move(markers));
    });
}

void MarkerTool::release(Pointer)
{
    if (from_ && !to_)
        context().remark(isBridge(document().board(), *from_)
                             ? tr("A marker cannot stand on a bridge. Click a room beside it.")
                             : tr("Markers stand on rooms and corridors. Click one of those."));
    document().commitGesture(stepName_);
}

void MarkerTool::paint(QPainter& painter, std::optional<Point> hover) const
{
    if (!hover || !takesMarker(document().design(), cellAt(*hover)))
        return;
    const PainterScope scope(painter);
    painter.setOpacity(0.45);
    paintMarker(painter, kind_, centreOf(cellAt(*hover), tiling()), context().theme());
}

} // namespace mazewright
