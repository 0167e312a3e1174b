#pragma once

#include "core/model/tiling.h"
#include "core/text/text.h"

#include <mazewright/board.h>

#include <utility>

// The "key: value" lines that say what a drawing or a grid cannot.
namespace mazewright {

/// One such line, being read.
class Field {
public:
    /// `content` is a view into that line of `text`.
    Field(const Text& text, int line, std::string_view content);

    [[nodiscard]] bool is(std::string_view key) const { return equalIgnoringCase(key_, key); }
    [[nodiscard]] bool hasMore() const { return !trimmed(rest_).empty(); }

    std::string_view word();
    std::string_view restOfLine() { return std::exchange(rest_, {}); }
    /// The rest of the line. It may stand in quotes, so that it can begin with anything.
    std::string text();
    /// "row,col", which must be on the board.
    Cell cell(const Board& board);
    Direction direction();
    /// One of that room's, by name.
    Side side(Cell room, const Tiling& tiling);

    template <class Number>
    Number number(std::string_view expected)
    {
        const auto value = parseNumber<Number>(word());
        if (!value)
            throw unexpected(expected);
        return *value;
    }

    /// Reads a start, goal, portal or no-ghosts line into `markers`. Returns whether it is one.
    bool readMarker(const Board& board, Markers& markers);
    /// Throws if anything is left on the line.
    void finish();

    /// An error at the last word that was read.
    [[nodiscard]] ReadError unexpected(std::string_view expected) const;
    [[nodiscard]] ReadError errorAtKey(const std::string& message) const;

private:
    const Text& text_;
    int line_;
    std::string_view key_;
    std::string_view last_;
    std::string_view rest_;
};

/// The side of that room that has the name, in any case.
std::optional<Side> sideNamed(std::string_view name, Cell room, const Tiling& tiling);
/// "north, east, south or west"
std::string sideNames(Cell room, const Tiling& tiling);

/// "4,7"
std::string fieldText(Cell cell);
/// A line for each marker.
std::vector<std::string> markerFields(const Markers& markers);
/// The markers of such lines. Throws ReadError.
Markers markersIn(const std::string& fields, const Board& board);

} // namespace mazewright
