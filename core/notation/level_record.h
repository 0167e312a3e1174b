#pragma once

#include "core/io/format.h"

// A level as plain data for a game engine: a number for each tile, what the numbers mean, and its things.

namespace mazewright {

class LevelRecord {
public:
    /// How a language writes a record, and the lists in it.
    struct Syntax {
        std::string (*text)(std::string_view text);
        std::string (*field)(std::string_view name); ///< What stands before a value.
        char listOpen;
        char listClose;
        bool nestsRows; ///< Whether each row is a list, or all tiles are one.
        int firstIndex;
    };

    /// It refers to the level.
    explicit LevelRecord(const Level& level);

    void write(const Syntax& syntax, std::ostream& out, Progress progress) const;

private:
    struct Entry {
        Symbol symbol;
        std::optional<int> number;
    };

    void numberEntries();
    void writeTiles(const Syntax& syntax, std::ostream& out, Progress progress) const;
    void writeLegend(const Syntax& syntax, std::ostream& out) const;
    void writeThings(const Syntax& syntax, std::ostream& out, Progress progress) const;

    const Level& level_;
    std::vector<Entry> legend_;
};

inline constexpr Holds recordsHold{.start = true, .goals = true, .solidRooms = true, .portals = true};

} // namespace mazewright
