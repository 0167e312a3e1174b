#pragma once

class QMainWindow;

namespace mazewright {

class Commands;

void addToolBars(QMainWindow& window, Commands& commands);

} // namespace mazewright
