#pragma once

#include "ui/classroom/class_marking.h"

// Holding a maze, or students' work, against the assignment.
namespace mazewright {

class Editor;
class Workspace;

/// Replays a run that makes the maze, or shows why there is none.
void checkMaze(Workspace& workspace, Editor& editor);
/// Plays one student's run in a new tab, which takes the place of `editor` if that showed the same work. For
/// a folder, shows the marks of the class.
void checkWork(Workspace& workspace, Editor& editor, const WorkToCheck& work);
/// What a solver's log is held against. Null if the tab shows what another student's program has carved.
std::shared_ptr<const Design> mazeForSolvers(const Editor& editor);
/// For a log that is opened or pasted, which needs no questions: a solver's is held against the maze that is
/// shown.
void checkLog(Workspace& workspace, WorkToCheck work);

} // namespace mazewright
