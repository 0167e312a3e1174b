#pragma once

#include "core/model/design.h"
#include "core/model/registry.h"
#include "core/text/symbol_grid.h"

namespace mazewright {

class Source;

/// What a format can hold, besides walls and floor.
struct Holds {
    bool start = false;
    bool goals = false;
    bool oneGoalOnly = false;
    bool solidRooms = false;
    bool portals = false;
    bool locksAndSeed = false;
};

/// A way of writing mazes or levels as text. It has writeMaze, or else dialect and writeLevel.
struct Format {
    std::string_view id;
    std::string_view title;
    std::string_view extension;
    Holds holds;

    /// Looks at the content, and is asked only if no earlier format in the table has said yes.
    bool (*recognises)(Source& source) = nullptr;
    /// Null for a format that is only exported. Throws ReadError.
    Design (*read)(Source& source) = nullptr;

    void (*writeMaze)(const Maze& maze, std::ostream& out, Progress progress) = nullptr;
    Dialect (*dialect)() = nullptr;
    void (*writeLevel)(const Level& level, std::ostream& out, Progress progress) = nullptr;

    [[nodiscard]] bool isForMazes() const { return writeMaze != nullptr; }
};

Registry<Format> formats();

inline const Format& formatNamed(std::string_view id)
{
    return entryNamed(formats(), id, "format");
}

} // namespace mazewright
