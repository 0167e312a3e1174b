#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// Void is what lies outside a level. An item, such as a coin or an enemy, stands on floor. So does a key,
/// which opens the doors that have its name.
enum class Meaning : std::uint8_t { Wall, Floor, Void, Start, Goal, Item, Key, Door };

struct Symbol {
    std::string spelling;
    Meaning meaning = Meaning::Floor;
    std::string name;                    ///< Such as "coin". An item without one goes by its spelling.
    std::optional<std::uint32_t> colour; ///< 0xRRGGBB
    std::string on;                      ///< For a start that stands on an item, that item's spelling.

    friend bool operator==(const Symbol&, const Symbol&) = default;
};

/// How many of something a game wants in a level.
struct Need {
    std::string what; ///< "start", "goal", or the name of an item.
    int count = 1;
    bool orMore = false;

    friend bool operator==(const Need&, const Need&) = default;
};

/// What the symbols of a game's levels mean, and how its files are laid out.
struct Legend {
    std::string name;
    std::vector<Symbol> symbols;     ///< Of several with one meaning, the first is the one that is drawn.
    std::string separator;           ///< Between the symbols of a row.
    std::vector<std::string> header; ///< Written above a new level. A line that starts as one does is no row.
    bool outsideIsVoid = false;      ///< Whether floor that is walled off round the level is void.

    static constexpr int maxTileSize = 512;
    std::optional<int> tileSize; ///< In pixels, for a Tiled map.

    // How to know the game's files.
    std::string extension;
    std::vector<std::vector<std::string>>
        signs;          ///< Each is a set of symbols that no other game has together.
    std::string others; ///< The item that any other letter or digit is.

    std::vector<Need> needs;
    bool needsClosedBorder = false;

    bool isGuess = false; ///< Whether nobody chose it: it was worked out from a file, or is a default.

    bool keysAreSpent = false; ///< Whether each door uses up a key.

    // A fork of the pacmancode game lists its further symbols here, a character each.
    std::string nodeSymbols;
    std::string pathSymbols;

    [[nodiscard]] bool isForPacmanFork() const { return !nodeSymbols.empty() || !pathSymbols.empty(); }

    /// Null if there is none.
    [[nodiscard]] const Symbol* find(std::string_view spelling) const;
    /// The one that is drawn for that meaning, or null.
    [[nodiscard]] const Symbol* find(Meaning meaning) const;

    friend bool operator==(const Legend&, const Legend&) = default;
};

} // namespace mazewright
