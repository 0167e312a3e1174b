#pragma once

#include "ui/output/render.h"

// Getting a document out of the program. Each asks what it needs, then works in the
// background.
namespace mazewright {

class Editor;

void exportLevel(Editor& editor);

void exportPicture(Editor& editor);
/// Repeats the editor's last export, or without one, asks for the likeliest.
void exportAgain(Editor& editor);
/// Takes up the export that is remembered for the document's file.
void recallLastExport(Editor& editor);
/// Returns what to tell the user of it. Throws Error.
QString writePicture(const QString& path, const Design& design, const RenderOptions& options,
                     Progress progress);

} // namespace mazewright
