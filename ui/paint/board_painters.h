#pragma once

#include "ui/paint/board_view.h"

#include <QPainter>

// The ways in which paintBoard() paints.
namespace mazewright {

inline constexpr double pathWeight = 0.26;
inline constexpr double spriteWeight = 0.13;
/// Between the middles of two corridors' outlines, in rooms. Wider gaps look like passages, and narrower ones
/// hide the shadow of a bridge.
inline constexpr double corridorGap = 0.34;

void paintMazeShapes(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells);
/// The walls of the corridor look, and bridges.
void paintCorridors(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells);
/// Only their rails, where rooms are too small for corridors.
void paintSmallBridges(QPainter& painter, const Maze& maze, const BoardView& view, Rect cells);
void paintLevelShapes(QPainter& painter, const Level& level, const BoardView& view, Rect cells);
void paintTiledShapes(QPainter& painter, const Maze& maze, const BoardView& view, const QRectF& exposed);
/// For other grids than the square one. Round ends cost ten times as much.
void paintLockedPassages(QPainter& painter, const Maze& maze, const BoardView& view,
                         const std::vector<Cell>& rooms, Qt::PenCapStyle cap);
/// These write the pixels themselves: for square cells of either kind, and for other grids.
void paintTiledPixels(QPainter& painter, const Maze& maze, const BoardView& view, const QRectF& exposed);
void paintPixels(QPainter& painter, const BoardView& view, const QRectF& exposed);

/// On paper solid rooms are as white as the rest, and only a heavier outline shows the shape.
inline bool needsOutline(const BoardView& view, const Maze& maze)
{
    return view.theme.solid == view.theme.floor && hasSolidRooms(maze);
}

inline double outlineWeight(double wallWeight)
{
    return wallWeight + 2 * std::min(wallWeight, defaultWallWeight);
}

/// Fills `cells` with the colours that `colourOf` gives, a run at a time. 0 is no colour.
template <class ColourOf>
void fillCells(QPainter& painter, Rect cells, ColourOf colourOf)
{
    for (int row = cells.top; row < cells.bottom; ++row) {
        for (int from = cells.left, to = from; from < cells.right; from = to) {
            const QRgb colour = colourOf(Cell{row, from});
            to = from + 1;
            while (to < cells.right && colourOf(Cell{row, to}) == colour)
                ++to;
            if (qAlpha(colour) != 0)
                painter.fillRect(QRectF(from, row, to - from, 1), QColor::fromRgba(colour));
        }
    }
}

/// The colours of a level's tiles. The game view has the game's dark, whatever the theme.
struct LevelColours {
    explicit LevelColours(const Level& level, const BoardView& view);

    QColor floor;
    QColor wall;
    QColor line; ///< Wall sprites, and links.
    QColor pellet;
    QColor ink;
    // By tile code; 0 where there is none.
    std::array<QRgb, Tile::codes> grounds{}; ///< Every wall has one, and floor that its legend colours.
    std::array<QRgb, Tile::codes> items{};
};

} // namespace mazewright
