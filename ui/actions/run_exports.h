#pragma once

// What a teacher hands out of a run.
namespace mazewright {

class Editor;

void exportRun(Editor& editor);
void exportStepPicture(Editor& editor);
void exportStepTable(Editor& editor);
void printTracingSheetFor(Editor& editor);

} // namespace mazewright
