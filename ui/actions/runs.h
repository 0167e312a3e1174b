#pragma once

#include "ui/document/watch.h"

// Running generators and solvers on an editor, at once or to be watched.
namespace mazewright {

class Editor;

void generateIn(Editor& editor);

enum class Effort : std::uint8_t { Less, More };
/// Reworks the unlocked walls, as one undo step.
void changeEffort(Editor& editor, Effort effort);

void watchGenerator(Editor& editor, Watch::Chooser chooser);
void watchSolver(Editor& editor, Watch::Chooser chooser);
/// Plays another algorithm beside the watched one, on the same maze and with the same seed.
void compareWith(Editor& editor, const Generator& generator);
void compareWith(Editor& editor, const Solver& solver);

/// Ends the watch, and makes the whole run one undo step.
void finishWatch(Editor& editor);
/// Ends the watch, and keeps the maze as it stands at this step.
void keepThisStep(Editor& editor);
/// Ends the watch, and leaves the document as it is. Asks first if that would lose the user's own choices.
void stopWatching(Editor& editor);
/// Before saving or exporting: a run that has reached its end is what the user sees, and so means.
void finishIfEnded(Editor& editor);

} // namespace mazewright
