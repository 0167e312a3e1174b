#pragma once

#include "core/text/spacing.h"
#include "core/text/text.h"

#include <map>

namespace mazewright {

/// Where a rectangle of symbols stands in a text, among titles, comments and blank lines.
struct SymbolGrid {
    Spacing spacing;
    std::vector<int> lines;  ///< The line of each row.
    std::vector<int> widths; ///< How many symbols each has.
    int width = 0;
    bool hasBlanks = false;      ///< Whether a space is one of its symbols, so that rows may be short.
    std::optional<int> sizeLine; ///< A line of two numbers straight above it.
    int number = 0;              ///< Which of the text's grids it is, from 0.
    int count = 1;               ///< How many the text has.
    std::map<std::string, int, std::less<>> sample; ///< How often each symbol stands in some of the rows.
    std::optional<int> strayLine;                   ///< A line of text that has broken it in two.
    bool isListed = false;                          ///< Whether the text's own syntax has shown its rows.

    [[nodiscard]] Size size() const { return {static_cast<int>(lines.size()), width}; }
    [[nodiscard]] bool has(std::string_view symbol) const { return sample.contains(symbol); }
    [[nodiscard]] bool hasOnly(std::string_view characters) const;
};

/// What is known of a grid before it is looked for.
struct GridClues {
    bool comments = false;                ///< Whether `#` starts one. Such a text has one grid.
    std::optional<Spacing> spacing;       ///< Nothing to tell from the text.
    std::vector<std::string> symbols;     ///< They make a line a row, however rare they are.
    std::vector<std::string> headerWords; ///< A line that starts with one is no row.
    int number = 0;                       ///< Which of several grids is wanted, from 0.
};

/// Follows the rules that docs/formats.md lists.
std::optional<SymbolGrid> findSymbolGrid(const Text& text, const GridClues& clues);

} // namespace mazewright
