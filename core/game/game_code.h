#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

// What the game's Python files tell of how it is laid out. They are read as text, and never run.

namespace mazewright {

struct GameCode {
    std::optional<std::filesystem::path> startScript; ///< Such as run.py or main.py.
    std::set<std::string> strings; ///< Each as a path: `join("assets", "maze")` gives "assets/maze".
    std::string listDoubt;         ///< Where a file other than mazedata.py meddles with the order of levels.
};

/// For the game whose mazedata.py is in that folder. Files that cannot be read are passed over.
GameCode readGameCode(const std::filesystem::path& codeFolder);

/// How much speaks for a folder as the game's own code, where several have a mazedata.py. A backup is named
/// by no script in the folder above, and seldom has every module.
struct Standing {
    bool isNamed = false;
    std::size_t scripts = 0;

    friend auto operator<=>(const Standing&, const Standing&) = default;
};
Standing standingOf(const std::filesystem::path& codeFolder);

/// Throws Error if it cannot be read, or is far too large.
std::string readPythonFile(const std::filesystem::path& file);

bool hasMazeData(const std::filesystem::path& folder);

/// In the order of their names, without hidden ones and Python's own.
std::vector<std::filesystem::path> foldersIn(const std::filesystem::path& folder);

} // namespace mazewright
