#pragma once

class QMainWindow;

// Where the toolbars and the panels stand, and when each is shown.
namespace mazewright {

class Commands;

void addToolBars(QMainWindow& window, Commands& commands);
void addPanels(QMainWindow& window, Commands& commands);

} // namespace mazewright
