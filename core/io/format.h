#pragma once

#include "core/disk/saving.h"
#include "core/model/design.h"
#include "core/model/registry.h"
#include "core/text/text.h"

namespace mazewright {

class Source;

/// What a format can hold, besides walls and floor.
struct Holds {
    bool start = false;
    bool goals = false;
    bool oneGoalOnly = false;
    bool solidRooms = false;
    bool portals = false;
    bool locks = false;
    bool title = false;
    bool seed = false;
    bool otherGrids = false; ///< Than the square one.
    bool pellets = false;
    bool bridges = false;
};

/// What is to be said before a design is written.
struct Caveats {
    std::vector<std::string> losses;   ///< What the file will lack, such as "portals".
    std::vector<std::string> warnings; ///< Whole messages.
    bool needsLegend = false;          ///< Whether the file reads back only with the level's legend named.
};

/// What becomes of a level's own symbols in a format.
enum class Spelling : std::uint8_t {
    Fixed,     ///< The format has its own.
    InText,    ///< Any may be chosen, and stand as they are.
    InCode,    ///< Any may be chosen, and become the values of an array.
    AsObjects, ///< Items are listed by name.
};

/// A way of writing mazes or levels as text. It has writeMaze, or else dialect and writeLevel.
struct Format {
    std::string_view id;
    std::string_view title;
    std::string_view extension;
    Holds holds;
    Spelling spelling = Spelling::Fixed;
    /// Whether tiles are numbers that the file explains, by all of the legend and not only what is in use.
    bool listsLegend = false;

    /// Looks at the content, and is asked only if no earlier format in the table has said yes.
    bool (*recognises)(Source& source) = nullptr;
    /// Null for a format that is only exported. Throws ReadError.
    Design (*read)(Source& source) = nullptr;

    void (*writeMaze)(const Maze& maze, std::ostream& out, Progress progress) = nullptr;
    /// The same for square rooms, with a way through them drawn in, where there is room for that.
    void (*writeSolved)(const Maze& maze, std::span<const Cell> way, std::ostream& out,
                        Progress progress) = nullptr;
    Dialect (*dialect)() = nullptr;
    void (*writeLevel)(const Level& level, std::ostream& out, Progress progress) = nullptr;

    /// For a format of several files: all of them, the first at `path`. They refer to the level.
    std::vector<OutputFile> (*files)(const Level& level, const std::filesystem::path& path,
                                     Progress progress) = nullptr;
    /// Makes a level that was converted from `original` fit for the program that the format comes from.
    void (*fit)(Design& level, const Design& original, Caveats& caveats) = nullptr;
    /// Why that program would not take the file, if it would not.
    std::optional<std::string> (*objection)(const Design& design,
                                            const std::filesystem::path& path) = nullptr;

    [[nodiscard]] bool takesSymbols() const
    {
        return spelling == Spelling::InText || spelling == Spelling::InCode;
    }
    [[nodiscard]] bool isForMazes() const { return writeMaze != nullptr; }
};

// clang-format off
namespace maze_file { extern const Format entry; }
namespace movingai { extern const Format entry; }
namespace line_art { extern const Format entry; }
namespace micromouse { extern const Format entry; }
namespace box { extern const Format entry; }
namespace underscore { extern const Format entry; }
namespace num { extern const Format entry; }
namespace pyamaze { extern const Format entry; }
namespace hex_walls { extern const Format entry; }
namespace pacman { extern const Format entry; }
namespace berkeley { extern const Format entry; }
namespace csv { extern const Format entry; }
namespace blocks { extern const Format entry; }
namespace tmx { extern const Format entry; }
namespace json_object { extern const Format entry; }
namespace json_array { extern const Format entry; }
namespace python_array { extern const Format entry; }
namespace c_array { extern const Format entry; }
namespace lua_table { extern const Format entry; }
// clang-format on

/// A file is read by the first format that recognises it, so the strictest come first. Of those that
/// share an extension, a file name asks for the last.
inline Registry<Format> formats()
{
    static constexpr std::array table{
        &maze_file::entry,  &tmx::entry,          &movingai::entry, &line_art::entry, &micromouse::entry,
        &box::entry,        &underscore::entry,   &num::entry,      &pyamaze::entry,  &hex_walls::entry,
        &pacman::entry,     &berkeley::entry,     &csv::entry,      &blocks::entry,   &json_object::entry,
        &json_array::entry, &python_array::entry, &c_array::entry,  &lua_table::entry};
    return table;
}

/// The format of a text in that legend's symbols.
inline const Format& formatFor(const Legend& legend)
{
    if (legend.isForPacmanFork())
        return pacman::entry;
    return legend.separator.find_first_of(",;") != std::string::npos ? csv::entry : blocks::entry;
}

inline const Format& formatNamed(std::string_view id)
{
    return entryNamed(formats(), id, "format");
}

} // namespace mazewright
