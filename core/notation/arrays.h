#pragma once

#include "core/io/format.h"

// A level as an array of rows in source code.

namespace mazewright {

class ArrayWriter {
public:
    /// What holds every symbol that the level uses.
    enum class Element : std::uint8_t { Number, Character, String };
    using Literal = std::string (*)(std::string_view text, Element element);

    /// `literal` quotes a text. The level's symbols have no control characters.
    ArrayWriter(const Level& level, Literal literal);

    [[nodiscard]] Element element() const { return element_; }
    /// A line for each row, between `open` and `close`, with commas between the rows.
    void writeRows(std::ostream& out, char open, char close, Progress progress) const;
    /// What the values mean, for a comment of one line.
    [[nodiscard]] const std::string& key() const { return key_; }

private:
    const Level& level_;
    Element element_ = Element::Number;
    std::array<std::string, Tile::codes> values_;
    std::string key_;
};

/// In double quotes, as JSON and Python read it.
std::string stringLiteral(std::string_view text, ArrayWriter::Element element = ArrayWriter::Element::String);

/// What a maze is written in: 1 for wall, 0 for floor, 2 for the start and 3 for a goal.
Dialect arrayDialect();

inline constexpr Holds arraysHold{.start = true, .goals = true, .solidRooms = true};

} // namespace mazewright
