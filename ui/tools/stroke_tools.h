#pragma once

#include "core/edit/drawing.h"
#include "ui/tools/tool.h"

namespace mazewright {

/// A tool that draws along the pointer's way, as one undo step. Shift makes the way straight.
class StrokeTool : public Tool {
public:
    StrokeTool(ToolContext& context, QString stepName) : Tool(context), stepName_(std::move(stepName)) {}

    void press(Pointer pointer) override;
    void drag(Pointer pointer) override;
    void release(Pointer pointer) override;

protected:
    virtual void stroke(Design& design, Point from, Point to) = 0;

    /// Whether this stroke sets or clears: the opposite of what the first thing that it touches is.
    bool decide(bool firstIsSet)
    {
        sets_ = sets_.value_or(!firstIsSet);
        return *sets_;
    }
    [[nodiscard]] bool hasDecided() const { return sets_.has_value(); }

private:
    QString stepName_;
    Point anchor_;
    Point last_;
    std::optional<bool> sets_;
};

/// Strokes over the walls of a maze.
class WallStrokeTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void release(Pointer pointer) override;
    [[nodiscard]] Stops keyStops() const override { return Stops::RoomsAndWalls; }
    void paint(QPainter& painter, std::optional<Point> hover) const override;

protected:
    [[nodiscard]] virtual bool canTouch(const Maze& maze, Edge wall) const = 0;
    [[nodiscard]] virtual bool isSet(const Maze& maze, Edge wall) const = 0;
    virtual void set(Maze& maze, Edge wall, bool on) = 0;
    /// The last edit of a stroke that has touched the outer wall.
    virtual void finish(Maze& /*maze*/) {}

private:
    void stroke(Design& design, Point from, Point to) override;
    void touch(Maze& maze, Edge wall);

    bool hasTouchedBorder_ = false;
};

/// Strokes over rooms or tiles.
class CellStrokeTool : public StrokeTool {
public:
    using StrokeTool::StrokeTool;

    void paint(QPainter& painter, std::optional<Point> hover) const override
    {
        paintHoveredCells(painter, hover);
    }

protected:
    /// `previous` is the cell before it in the stroke, or at the start, itself.
    virtual void touch(Design& design, Cell previous, Cell cell) = 0;

private:
    void stroke(Design& design, Point from, Point to) override;
};

/// Paints rooms solid or tiles wall, or, from a solid one, brings them back.
class SolidTool : public CellStrokeTool {
public:
    using CellStrokeTool::CellStrokeTool;

private:
    void touch(Design& design, Cell previous, Cell cell) override;
};

} // namespace mazewright
