#pragma once

#include "ui/paint/marker_painter.h"
#include "ui/tools/tool.h"

namespace mazewright {

/// Places, drags and removes one kind of marker.
class MarkerTool : public Tool {
public:
    MarkerTool(ToolContext& context, MarkerKind kind, QString stepName)
        : Tool(context), kind_(kind), stepName_(std::move(stepName))
    {
    }

    void press(Pointer pointer) override;
    void drag(Pointer pointer) override;
    void release(Pointer pointer) override;
    void paint(QPainter& painter, std::optional<Point> hover) const override;

protected:
    /// Changes the markers as a stroke from one cell to another does; for a click the two are the same.
    virtual void place(Markers& markers, Cell from, Cell to) const = 0;

private:
    MarkerKind kind_;
    QString stepName_;
    std::optional<Cell> from_;
    std::optional<Cell> to_;
};

} // namespace mazewright
