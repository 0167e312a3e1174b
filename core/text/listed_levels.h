#pragma once

#include "core/text/spacing.h"
#include "core/text/text.h"

// Some texts say by their own syntax which lines are rows, so that nothing has to be guessed from symbols.
namespace mazewright {

struct ListedLevel {
    Spacing spacing;
    std::vector<int> lines; ///< The line of each row.
};

/// The arrays, and the lists of strings, that look like levels in a program's source.
std::vector<ListedLevel> levelsInCode(const Text& text);
/// The strings of several lines, as between Python's triple quotes, that look like levels.
std::vector<ListedLevel> levelsInLongStrings(const Text& text);

/// The levels of a Sokoban collection, as plain text or as XML. Any line that is no row parts them. Empty for
/// another kind of text.
std::vector<ListedLevel> sokobanLevels(const Text& text);

/// The same Sokoban text with "###" for "3#", and a line end for "|". Nothing if it has no run lengths.
/// Throws ReadError.
std::optional<std::string> withRunLengthsExpanded(const Text& text);

} // namespace mazewright
