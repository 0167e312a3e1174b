#pragma once

// Getting a document, or a run on it, out of the program. Each asks what it needs, then works in the
// background.
namespace mazewright {

class Editor;

void exportLevel(Editor& editor);
void exportForGame(Editor& editor);
void exportPicture(Editor& editor);
/// Repeats the editor's last export of those three, or without one, asks for the likeliest.
void exportAgain(Editor& editor);
/// So that the last export can be repeated after the document's file is opened again.
void rememberLastExport(const Editor& editor);
void recallLastExport(Editor& editor);
void printWithPreview(Editor& editor);

void exportGif(Editor& editor);
void exportStepTable(Editor& editor);

} // namespace mazewright
