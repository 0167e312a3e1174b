#pragma once

#include <QFont>

namespace mazewright {

/// Throws an Error that names the letters which would come out as boxes or blanks: those for which neither
/// the font nor any other of the system's has an outline. Coloured emoji are pictures, and have none.
void checkLetters(const QString& text, const QFont& font = {});

} // namespace mazewright
