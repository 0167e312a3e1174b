#pragma once

// Puzzles on paper.
namespace mazewright {

class Editor;
class Workspace;

void editTitle(Editor& editor);
void printOrSavePdf(Editor& editor);
void makeBook(Workspace& workspace);

} // namespace mazewright
