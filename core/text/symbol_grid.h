#pragma once

#include "core/text/text.h"

#include <mazewright/geometry.h>

#include <map>

namespace mazewright {

/// How the symbols of a row are set apart.
struct Spacing {
    enum class Kind : std::uint8_t {
        Packed,    ///< `#..#`
        Spaced,    ///< `# . . #`, with any white space.
        Alternate, ///< `#     #`: every second character, so that a space can be a symbol.
        Delimited, ///< `1,0,0,1`
    };

    Kind kind = Kind::Packed;
    char separator = ' ';
    std::size_t indent = 0;
    bool comments = false; ///< Whether `#` starts one.

    /// The line without its comment and its trailing white space.
    [[nodiscard]] std::string_view body(std::string_view line) const
    {
        return trimmedRight(comments ? line.substr(0, line.find('#')) : line);
    }

    /// Calls `visit` with each symbol of a line, as a view into it, until it returns false. A blank symbol is
    /// a space or is empty; those at the end of the line are left out.
    template <class Visit>
    void forEachSymbol(std::string_view line, Visit visit) const
    {
        std::string_view rest = body(line);
        while (kind == Kind::Delimited && !rest.empty() &&
               (rest.back() == separator || isOneOf(rest.back(), wrapping)))
            rest.remove_suffix(1);
        if (kind != Kind::Spaced)
            rest.remove_prefix(std::min(indent, rest.size()));
        while (!rest.empty() && visit(takeSymbol(rest))) {
        }
    }

private:
    /// Round the fields of spreadsheets, and of arrays in source code.
    static constexpr std::string_view wrapping = " \t\"'[]{}";

    std::string_view takeSymbol(std::string_view& rest) const;
};

/// Where a rectangle of symbols stands in a text, among titles, comments and blank lines.
struct SymbolGrid {
    Spacing spacing;
    std::vector<int> lines; ///< The line of each row.
    int width = 0;
    bool hasBlanks = false;      ///< Whether a space is one of its symbols, so that rows may be short.
    std::optional<int> sizeLine; ///< A line of two numbers straight above it.
    std::map<std::string, int, std::less<>> sample; ///< How often each symbol stands in some of the rows.
    std::optional<ReadError> fault;                 ///< Why it cannot be read, though it was found.

    [[nodiscard]] Size size() const { return {static_cast<int>(lines.size()), width}; }
    [[nodiscard]] bool has(std::string_view symbol) const { return sample.contains(symbol); }
    [[nodiscard]] bool hasOnly(std::string_view characters) const;
};

enum class Comments : std::uint8_t { None, AfterHash };

/// The largest block of lines that share a few symbols, if there is one.
std::optional<SymbolGrid> findSymbolGrid(const Text& text, Comments comments);

/// The two numbers of a line such as "10 20" or "10x20".
std::optional<Size> sizeInLine(std::string_view line);

} // namespace mazewright
