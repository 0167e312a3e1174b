#pragma once

class QMainWindow;

namespace mazewright {

class Commands;

/// Gives the window its panels, of which it shows those that suit the current document.
void addPanels(QMainWindow& window, Commands& commands);

} // namespace mazewright
