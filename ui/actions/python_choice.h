#pragma once

#include "ui/widgets/hint_bar.h"

namespace mazewright {

class Editor;

/// Lets the user name their Python, sees that it is one, remembers it, and then tries `again`.
HintBar::Button choosePythonButton(Editor& editor, const std::function<void()>& again);

} // namespace mazewright
