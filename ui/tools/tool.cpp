#include "ui/tools/tool.h"

#include "ui/paint/shapes.h"

namespace mazewright {

void Tool::paintHoveredCells(QPainter& painter, std::optional<Point> hover) const
{
    const Board& board = document().board();
    if (!hover || !board.contains(cellAt(*hover)))
        return;
    for (const Cell cell : context_.mirror().images(cellAt(*hover), tiling()))
        paintLitRoom(painter, cell, tiling(), context_.theme().accent);
}

bool ToolEntry::suits(const Design& design) const
{

    switch (documents) {
    case Suits::Everything:
        return true;
    case Suits::Mazes:
        return isMaze(design);
    case Suits::SquareMazes:
        return hasSquareRooms(design);
    case Suits::SquareCells:
        return tilingOf(design).isSquare();
    case Suits::Levels:
        return byKind(design, false, true);
    case Suits::PacmanLevels:
        return pacmanLevelIn(design) != nullptr;
    }
    return false;
}

} // namespace mazewright
