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
        pointer.at = straightened(anchor_, pointer.at);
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
    for (const Wall wall : wallsAlong(from, to, boardOf(design).size()))
        touch(std::get<Maze>(design), wall);
}

void WallStrokeTool::touch(Maze& maze, Wall wall)
{
    if (canTouch(maze, wall))
        set(maze, wall, decide(isSet(maze, wall)));
}

void WallStrokeTool::release(Pointer pointer)
{
    // A click near a post or in the middle of a room takes the wall that was lit.
    if (const auto wall = nearestWall(pointer.at, document().board().size()); wall && !hasDecided()) {
        document().extendGesture([&](Design& design) { touch(std::get<Maze>(design), *wall); });
        if (!hasDecided() && document().maze()->isLocked(*wall))
            context().remark(tr("That wall is locked. Unlock it with the Lock tool (L)."));
    }
    StrokeTool::release(pointer);
}

void WallStrokeTool::paint(QPainter& painter, std::optional<Point> hover) const
{
    const Maze& maze = *document().maze();
    const auto wall = hover ? nearestWall(*hover, maze.size()) : std::nullopt;
    if (!wall || !canTouch(maze, *wall))
        return;
    for (const Wall image : context().mirror().images(*wall, maze.size())) {
        painter.setPen(roundPen(withAlpha(context().theme().accent, maze.isOpen(image) ? 110 : 230),
                                atLeast(painter, 0.2, 4)));
        painter.drawLine(lineOf(image));
    }
}

void CellStrokeTool::stroke(Design& design, Point from, Point to)
{
    Cell previous = cellAt(from);
    for (const Cell cell : cellsAlong(previous, cellAt(to)))
        touch(design, std::exchange(previous, cell), cell);
}

void SolidTool::touch(Design& design, Cell, Cell cell)
{
    if (boardOf(design).contains(cell))
        paintSolid(design, cell, decide(!isWalkable(design, cell)), context().mirror());
}

} // namespace mazewright
