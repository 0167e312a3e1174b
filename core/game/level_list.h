#pragma once

#include "core/text/python_source.h"

#include <string>

namespace mazewright {

/// The game's `mazedict`, as far as it can be followed without running anything.
struct LevelList {
    std::span<const PythonToken> tokens;   ///< Of the dictionary, from "{" to "}".
    std::vector<std::string_view> classes; ///< Those of its values that are plain names.
    std::size_t size = 0;
    std::string contentDoubt; ///< Why it may hold something else when the game runs.
    std::string useDoubt;     ///< Why the game may not play all that it holds.

    [[nodiscard]] bool has(std::string_view className) const;
    /// Why the game may never come to that class. Empty if it does.
    [[nodiscard]] std::string doubtAbout(std::string_view className) const;
};

/// It refers to the statements, which are those of mazedata.py.
LevelList levelListIn(std::span<const PythonStatement> statements);

/// For a statement of the game's other files: whether it reaches into `mazedict`, or works out which level
/// to ask for.
bool meddlesWithLevelList(const PythonStatement& statement);

} // namespace mazewright
