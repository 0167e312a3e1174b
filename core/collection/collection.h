#pragma once

#include "core/collection/ages.h"
#include "core/generate/furnishing.h"
#include "core/io/write_options.h"

// A book or a set of levels: ordinary maze and level files in an order, with what they share. In memory every
// path is absolute; in the collection's file it is relative to that file.
namespace mazewright {

enum class CollectionKind : std::uint8_t { Book, Levels };

/// What stands on a page beside its maze.
struct PageArt {
    static constexpr int mostStars = 5;

    std::string theme;                  ///< A built-in pair of pictures, with its caption.
    std::filesystem::path startPicture; ///< The user's own, in place of the theme's.
    std::filesystem::path goalPicture;
    std::optional<std::string> caption; ///< In place of the theme's.
    std::optional<int> stars;           ///< In place of those that its effort gives.

    friend bool operator==(const PageArt&, const PageArt&) = default;
};

struct Member {
    std::filesystem::path file;
    PageArt art;
    std::optional<Size> rooms; ///< Of the maze that a level was made from.

    friend bool operator==(const Member&, const Member&) = default;
};

enum class WallStyle : std::uint8_t { Plain, Rounded, Bold, Corridors };

struct BookSettings {
    std::string title;
    std::string subtitle;
    std::string author;
    std::string copyright;
    std::string blurb; ///< For the back of the cover.
    std::string paper; ///< Empty for the usual one.
    std::string font;  ///< Likewise.
    std::string theme; ///< What a new member gets: a theme, "mixed" for each in turn, or nothing.
    std::string coverColour = "#1c6fb8";
    std::optional<Ages> ages;
    WallStyle walls = WallStyle::Plain;
    bool hasOwnersPage = false;
    bool hasInstructions = false;
    bool hasBlankBacks = false;
    bool showsStars = false;
    bool startsOnRight =
        true; ///< Whether the first maze is on a right-hand page, and the last sheet is whole.

    friend bool operator==(const BookSettings&, const BookSettings&) = default;
};

/// How a set's levels are made.
struct LevelRecipe {
    bool isArcade = false; ///< For the pacmancode game, which has no use for the rest.
    Size rooms{8, 10};
    std::string algorithm = "backtracker";
    double braid = 0;
    int halls = 0;
    int keys = 0;
    std::string items; ///< Such as "coin=10,enemy=3".
    int corridor = 1;
    std::optional<int> thickness;
    std::optional<int> pitch;

    friend bool operator==(const LevelRecipe&, const LevelRecipe&) = default;
};

struct SetExport {
    std::string format; ///< Empty until one is chosen.
    WriteOptions options;

    friend bool operator==(const SetExport&, const SetExport&) = default;
};

struct Collection {
    /// Twice the mazes of the thickest book that can be bound.
    static constexpr std::size_t mostMembers = 1000;

    CollectionKind kind = CollectionKind::Book;
    BookSettings book;
    LevelRecipe recipe;
    SetExport exporting;
    std::filesystem::path legendFile;
    std::optional<Legend> legend; ///< What that file holds, or is to hold.
    std::vector<Member> members;

    friend bool operator==(const Collection&, const Collection&) = default;
};

} // namespace mazewright
