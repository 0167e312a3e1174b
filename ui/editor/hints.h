#pragma once

#include <QString>

namespace mazewright {

class Editor;

/// What the line above the canvas says: how to use the tool, or to steer the run.
QString hintFor(const Editor& editor);

} // namespace mazewright
