#pragma once

#include <QString>

// Puzzles on paper.
namespace mazewright {

class Editor;

void editTitle(Editor& editor);
void printOrSavePdf(Editor& editor);
/// Empty if the user cancels.
QString askForPdf(Editor& editor, const QString& suggestion);

} // namespace mazewright
