#pragma once

class QMainWindow;

namespace mazewright {

class Workspace;

/// While the user presents, the window fills the screen, and what tells of a run is in large letters.
void followPresentationMode(QMainWindow& window, Workspace& workspace);

} // namespace mazewright
