#pragma once

#include "ui/output/render.h"

#include <functional>

// Getting a document out of the program. Each asks what it needs, then works in the
// background.
namespace mazewright {

class Editor;

void exportLevel(Editor& editor);
/// The same, and calls `then` once the file is written.
void exportLevelAnd(Editor& editor, const std::function<void()>& then);
/// Where the document was last exported as text. Empty if it has not been.
QString exportedTextFile(const Editor& editor);
/// To that file, which there must be.
void exportTextAgain(Editor& editor, const std::function<void()>& then);

void exportPicture(Editor& editor);
/// Repeats the editor's last export, or without one, asks for the likeliest.
void exportAgain(Editor& editor);
/// Takes up the export that is remembered for the document's file.
void recallLastExport(Editor& editor);
/// Returns what to tell the user of it. Throws Error.
QString writePicture(const QString& path, const Design& design, const RenderOptions& options,
                     Progress progress);

} // namespace mazewright
