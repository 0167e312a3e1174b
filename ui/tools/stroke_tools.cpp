#include "ui/tools/stroke_tools.h"

#include "ui/paint/shapes.h"

namespace mazewright {

void StrokeTool::press(Pointer pointer)
{
    sets_.reset();
    anchor_ = last_ = pointer.at;
    drag(pointer);
}

void StrokeTool::drag(Pointer pointer)
{
    if (pointer.shift) {
        document().abandonGesture();
        last_ = anchor_;
        pointer.at = straightened(anchor_, pointer.at, tiling());
    }
    document().extendGesture([&](Design& design) { stroke(design, last_, pointer.at); });
    last_ = pointer.at;
}

void StrokeTool::release(Pointer)
{
    document().commitGesture(stepName_);
}

void WallStrokeTool::stroke(Design& design, Point from, Point to)
{
    for (const Edge wall : wallsAlong(from, to, tiling()))
        touch(asMaze(design), wall);
}

void WallStrokeTool::touch(Maze& maze, Edge wall)
{
    if (!canTouch(maze, wall))
        return;
    set(maze, wall, decide(isSet(maze, wall)));
    hasTouchedBorder_ = hasTouchedBorder_ || !maze.isInner(wall);
}

void WallStrokeTool::release(Pointer pointer)
{
    // A click near a post or in the middle of a room takes the wall that was lit.
    if (const auto wall = nearestWall(pointer.at, tiling()); wall && !hasDecided()) {
        document().extendGesture([&](Maze& maze) { touch(maze, *wall); });
        if (!hasDecided() && document().maze()->isLocked(*wall))
            context().remark(tr("That wall is locked. Unlock it with the Lock tool (L)."));
    }
    if (std::exchange(hasTouchedBorder_, false))
        document().extendGesture([this](Maze& maze) { finish(maze); });
    StrokeTool::release(pointer);
}

void WallStrokeTool::paint(QPainter& painter, std::optional<Point> hover) const
{
    const Maze& maze = *document().maze();
    const auto wall = hover ? nearestWall(*hover, tiling()) : std::nullopt;
    if (!wall || !canTouch(maze, *wall))
        return;
    for (const Edge image : context().mirror().images(*wall, tiling())) {
        painter.strokePath(pathOf(tiling().curveOf(image)),
                           roundPen(withAlpha(context().theme().accent, maze.isOpen(image) ? 110 : 230),
                                    atLeast(painter, 0.2, 4)));
    }
}

void CellStrokeTool::stroke(Design& design, Point from, Point to)
{
    Cell previous = cellAt(from);
    for (const Cell cell : tiling().roomsAlong(from, to))
        touch(design, std::exchange(previous, cell), cell);
}

void SolidTool::touch(Design& design, Cell, Cell cell)
{
    if (boardOf(design).contains(cell))
        paintSolid(design, cell, decide(!isWalkable(design, cell)), context().mirror());
}

} // namespace mazewright
