#pragma once

#include <mazewright/board.h>
#include <mazewright/error.h>
#include <mazewright/legend.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace mazewright {

/// One symbol of a level, in one byte: an ASCII character, a wall picture with its rotation, or an entry of
/// the dialect's table of other spellings.
class Tile {
public:
    static constexpr unsigned firstSpelled = 168;
    static constexpr unsigned codes = 256;

    constexpr Tile() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a character is the natural way to write a tile.
    constexpr Tile(char symbol) : code_(static_cast<std::uint8_t>(symbol)) {}

    static constexpr Tile fromCode(unsigned code) { return {static_cast<char>(code)}; }
    /// Wall picture 0 to 9, which is one of the game's sprites, turned anticlockwise.
    static constexpr Tile picture(int digit, int quarterTurns)
    {
        return fromCode(firstSprite + static_cast<unsigned>(digit * 4 + quarterTurns % 4));
    }

    [[nodiscard]] constexpr unsigned code() const { return code_; }
    /// The ASCII character, or `?` for a symbol that only Dialect::spelling() can give.
    [[nodiscard]] constexpr char symbol() const
    {
        if (code_ >= firstSpelled)
            return '?';
        return static_cast<char>(code_ < firstSprite ? code_ : '0' + (code_ - firstSprite) / 4);
    }
    [[nodiscard]] constexpr bool isDigit() const { return symbol() >= '0' && symbol() <= '9'; }
    [[nodiscard]] constexpr std::optional<int> rotation() const
    {
        return code_ >= firstSprite && code_ < firstSpelled ? std::optional<int>(code_ % 4) : std::nullopt;
    }

    friend constexpr bool operator==(const Tile&, const Tile&) = default;

private:
    static constexpr unsigned firstSprite = 128;

    std::uint8_t code_ = 0;
};

/// Two nodes are linked when they share a row or a column with only paths, or nothing, between them.
enum class TileRole : std::uint8_t { Wall, Path, Node };

/// What the symbols of a level mean. Where any two adjacent floor tiles join, every floor symbol is a node.
class Dialect {
public:
    /// Every symbol not named is a wall. `wall` is the one that editing draws; the first path symbol, or else
    /// the first node symbol, is the floor that it draws.
    Dialect(Tile wall, std::string_view nodeSymbols, std::string_view pathSymbols = {});

    /// The pacmancode game's: nodes `+ P n`, paths `. p - |`.
    static Dialect pacman();

    [[nodiscard]] TileRole role(Tile tile) const { return roles_[tile.code()]; }
    void setRole(Tile tile, TileRole role) { roles_[tile.code()] = role; }
    /// Whether corridors need nodes at their ends, bends and junctions.
    [[nodiscard]] bool hasPaths() const { return hasPaths_; }

    /// The tile that is written so, added to the table if need be. Throws Error once the table is full.
    Tile tileSpelled(std::string_view spelling);
    /// The same, but only if it is there already.
    [[nodiscard]] std::optional<Tile> findTile(std::string_view spelling) const;
    [[nodiscard]] std::string spelling(Tile tile) const;

    Tile wall;
    Tile floor;
    std::optional<Tile> start; ///< How files of this dialect show the start, if they can.
    std::optional<Tile> goal;
    bool wallPictures = false; ///< Whether digits are the game's wall pictures.
    Legend legend; ///< Says more than the roles do. It is empty for the pacmancode game, and may be for any.

    friend bool operator==(const Dialect&, const Dialect&) = default;

private:
    std::array<TileRole, 256> roles_{};
    bool hasPaths_;
    std::vector<std::string> spellings_;
};

namespace detail {
struct LevelSource;
}

/// A grid of symbols, as a game reads it.
///
/// Functions that take a cell expect it to be on the board or next to it.
class Level : public Board {
public:
    static constexpr int maxSide = 8193;

    /// All wall. Throws Error past the limits.
    explicit Level(Size size, Dialect dialect = Dialect::pacman());

    /// Reads any known format, and a pacman level's rotation file with it; a maze is laid out as a pacman
    /// level. Throws Error or ReadError.
    static Level load(const std::filesystem::path& file);

    [[nodiscard]] Tile tile(Cell cell) const { return Tile::fromCode(static_cast<unsigned>(codes()[cell])); }
    void setTile(Cell cell, Tile tile)
    {
        setCode(codes().lattice().index(cell), static_cast<detail::Code>(tile.code()));
    }
    [[nodiscard]] TileRole role(Cell cell) const { return dialect_.role(tile(cell)); }
    [[nodiscard]] bool isFloor(Cell cell) const { return role(cell) != TileRole::Wall; }
    [[nodiscard]] bool isNode(Cell cell) const { return role(cell) == TileRole::Node; }

    [[nodiscard]] const Dialect& dialect() const { return dialect_; }
    void setDialect(Dialect dialect) { dialect_ = std::move(dialect); }

    /// How the level's file was laid out is not compared.
    friend bool operator==(const Level& a, const Level& b);

private:
    friend struct detail::BoardAccess;

    Dialect dialect_;
    std::shared_ptr<const detail::LevelSource> source_;
};

} // namespace mazewright
