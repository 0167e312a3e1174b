#pragma once

#include "ui/paint/board_view.h"

namespace mazewright {

/// The legend's colour, or else one that goes by the item's name, and so is the same in every level.
QColor colourOfItem(const Symbol& symbol);

/// A key, a door, or a disc with the item's symbol on it, in the unit square at `cell`.
void paintItem(QPainter& painter, const Symbol& symbol, Cell cell);

/// Whether there are few enough in view to be drawn smoothly.
bool drawsFineItems(const QPainter& painter, const Level& level, const BoardView& view);

/// All but the pacmancode game's pellets. Without `fine` they are plain squares, which is quicker.
void paintItems(QPainter& painter, const Level& level, const BoardView& view, Rect cells, bool fine);

} // namespace mazewright
