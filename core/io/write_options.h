#pragma once

#include "core/convert/conversion.h"
#include "core/io/format.h"

#include <map>

namespace mazewright {

/// How a design becomes the level that a game wants.
struct WriteOptions {
    std::optional<int> pitch;     ///< Tiles from room to room, inside a border of one tile.
    int corridor = 1;             ///< In tiles.
    std::optional<int> thickness; ///< Of every wall, the border too. It overrules the pitch.

    std::optional<Legend> legend;
    /// Spellings in place of the legend's, by "wall", "floor", "void", "start", "goal", "solution" or an
    /// item's name. A marker or an item that is spelled as nothing, or as the floor, is left out.
    std::map<std::string, std::string, std::less<>> symbols;
    std::optional<std::string> separator;
    bool solution = false;
    std::optional<int> tileSize; ///< In pixels.

    [[nodiscard]] bool choosesSymbols() const { return legend || !symbols.empty() || separator; }
    [[nodiscard]] bool widens() const { return corridor > 1 || thickness; }

    friend bool operator==(const WriteOptions&, const WriteOptions&) = default;
};

inline constexpr std::string_view solutionName = "solution";

/// The spellings in a list such as "wall=1,floor=0". Throws Error.
std::map<std::string, std::string, std::less<>> symbolsIn(std::string_view list);

/// Which options mean something.
struct OptionsTaken {
    bool symbols = false;
    bool separator = false;
    bool corridor = false;
    bool thickness = false;
    bool solution = false;
    bool tileSize = false;
};
OptionsTaken optionsTakenBy(const Format& format, const Design& design);
/// Throws Error for one that does not.
void checkOptions(const WriteOptions& options, const Format& format, const Design& design);

/// Throws Error if they leave no room for a wall.
Widths widthsFor(const WriteOptions& options);

/// The symbols that the design is written in, in a format that has none of its own. Throws Error for a
/// spelling of something that the design does not have.
Legend legendFor(const Design& design, const Format& format, const WriteOptions& options);
/// Throws an Error that names any symbol that would break the output.
void checkSpellings(const Legend& legend, const Format& format);

} // namespace mazewright
