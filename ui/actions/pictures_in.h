#pragma once

#include <QImage>

#include <functional>

namespace mazewright {

class Editor;
class Workspace;

/// Reads it, shows the user what was read, and opens that in a new tab, or an empty grid to trace it on.
void openPicture(Workspace& workspace, const QString& name, const std::function<QImage()>& load);

/// Stretches it over the board, as an undo step. A null image takes it away.
void setUnderlay(Editor& editor, const QImage& image);
/// Asks for a picture to lay under the editor's grid.
void tracePicture(Editor& editor);

} // namespace mazewright
