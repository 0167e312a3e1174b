#pragma once

#include "core/text/scanning.h"

#include <span>

namespace mazewright {

/// How the symbols of a row are set apart.
struct Spacing {
    enum class Kind : std::uint8_t {
        Packed,    ///< `#..#`, or with a separator `#     #`: by position, so that a space can be a symbol.
        Spaced,    ///< `# . . #`, with any white space.
        Delimited, ///< `1,0,0,1`
    };

    Kind kind = Kind::Packed;
    std::string separator;
    std::size_t symbolWidth = 1; ///< In characters, where it is packed.
    std::size_t indent = 0;
    bool comments = false; ///< Whether `#` starts one.
    bool quoted = false;   ///< Whether each row is a string in source code, or an element of XML.

    /// Round the fields of spreadsheets, and of arrays in source code.
    static constexpr std::string_view wrapping = " \t\"'[]{}";

    /// Whether each character of a row is a symbol.
    [[nodiscard]] bool isTight() const
    {
        return kind == Kind::Packed && separator.empty() && symbolWidth == 1;
    }
    /// The part of the line that has its symbols, with its indentation.
    [[nodiscard]] std::string_view body(std::string_view line) const;

    /// Calls `visit` with each symbol of a line, as a view into it, until it returns false. A blank symbol
    /// may be cut short or empty; those at the end of the line are left out.
    template <class Visit>
    void forEachSymbol(std::string_view line, Visit visit) const
    {
        std::string_view rest = body(line);
        if (kind == Kind::Packed)
            rest.remove_prefix(std::min(indent, rest.size()));
        while (!rest.empty() && visit(takeSymbol(rest))) {
        }
    }

    /// How many symbols the line has, as far as a level can hold them.
    [[nodiscard]] int count(std::string_view line) const;
    /// The symbol with the blanks that the end of a line may have taken from it.
    [[nodiscard]] std::string whole(std::string_view symbol) const;

private:
    std::string_view takeSymbol(std::string_view& rest) const;
};

/// A row of an array in source code, up to the comment after it.
std::string_view withoutCodeComment(std::string_view line);

/// The spacing that most of some lines have.
Spacing spacingOf(std::span<const std::string_view> lines, bool comments);
/// The spacing of rows that are written with that separator and those symbols.
Spacing spacingFor(const std::string& separator, std::span<const std::string> symbols);

} // namespace mazewright
