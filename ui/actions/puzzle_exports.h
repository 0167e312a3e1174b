#pragma once

// Puzzles on paper.
namespace mazewright {

class Editor;
class Workspace;

void printOrSavePdf(Editor& editor);
void makeBook(Workspace& workspace);

} // namespace mazewright
