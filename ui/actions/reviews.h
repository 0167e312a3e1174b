#pragma once

#include "ui/python/student_program.h"

// Holding a maze, or a student's program, against the assignment's backtracker.
namespace mazewright {

class Editor;
class Workspace;

/// Replays a run that makes the maze, or shows why there is none.
void checkMaze(Workspace& workspace, Editor& editor);
/// Plays its run in a new tab, which takes the place of `editor` if that showed the same program.
void reviewProgram(Workspace& workspace, Editor& editor, const StudentProgram& program);

} // namespace mazewright
