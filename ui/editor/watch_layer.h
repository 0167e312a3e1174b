#pragma once

#include "ui/canvas/canvas.h"

class QPainter;

// All that a watched run and the attachments paint over an editor's board.
namespace mazewright {

class Editor;
struct BoardView;

/// Whether the numbers of rows and columns are shown.
bool needsRulers(const Editor& editor);
/// Room for the numbers round the grid, and for a rival run with its name.
Canvas::Surroundings surroundingsOf(const Editor& editor);

/// `view` is what the board under it was painted from.
void paintWatchLayer(QPainter& painter, const Editor& editor, const BoardView& view, const QRectF& exposed);

} // namespace mazewright
