#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Python source taken apart as text. Nothing here runs it.

namespace mazewright {

/// A name, a number, a whole string with its quotes, or one other character. It is a view into the source.
using PythonToken = std::string_view;

bool isPythonString(PythonToken token);
/// What is between a string's quotes, taken as a path: its backslashes, single or double, become "/".
std::string pathInString(PythonToken token);

struct PythonStatement {
    std::vector<PythonToken> tokens;
    std::string_view indent;
    std::string_view lines; ///< From the start of its first line to the end of its last, with the line end.
    int line = 0;           ///< From 1.

    /// Whether its first tokens are these.
    [[nodiscard]] bool startsWith(std::initializer_list<std::string_view> words) const;
    [[nodiscard]] bool mentions(std::string_view word) const;
    /// The tokens after "self.ATTRIBUTE =", if the statement is that.
    [[nodiscard]] std::span<const PythonToken> valueOf(std::string_view attribute) const;
};

/// Throws ReadError for a string or a bracket that is not closed.
std::vector<PythonStatement> statementsOf(std::string_view source);

/// The statements that are indented under the one at `header`.
std::span<const PythonStatement> blockUnder(std::span<const PythonStatement> statements, std::size_t header);

/// What a literal stands for. A dictionary's items are key, value, key, value.
struct PythonValue {
    enum class Kind : std::uint8_t { Number, String, Name, Sequence, Dictionary, Call };

    Kind kind = Kind::Name;
    std::string_view text; ///< Of a string without its quotes; of a call, what is called.
    std::vector<PythonValue> items;
    bool isList = false; ///< Of a sequence: whether it is in square brackets.
};

/// Nothing if the tokens are more than numbers, plain strings, names and calls in tuples, lists and
/// dictionaries.
std::optional<PythonValue> literalIn(std::span<const PythonToken> tokens);

} // namespace mazewright
