#pragma once

#include "core/disk/saving.h"
#include "core/game/game_folder.h"

// Changes to a copy of the game, which are worked out first, so that they can be shown, and then written.

namespace mazewright {

class MazeDataChange {
public:
    struct Entry {
        std::string levelName;
        GameSetup setup;
        Listing listing = Listing::AsItIs;
        /// What the level's class says, in a form that is only for comparing. Empty where there is none.
        std::string before;
        std::string after;
    };

    /// Writes the files that it is given together with any of its own, as saveFiles() does.
    using Save = std::function<void(const std::vector<OutputFile>&)>;

    /// Throws Error if the file cannot be read.
    explicit MazeDataChange(std::filesystem::path mazeData);

    /// Throws Error if that takes changing what is not understood.
    void describe(std::string_view levelName, const GameSetup& setup, Listing listing);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::string& before() const { return before_; }
    [[nodiscard]] const std::string& after() const { return after_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] bool isEmpty() const { return before_ == after_; }

    /// Makes the change to the file as it is by now, while other Mazewrights wait, and returns it as made.
    /// Throws Error if one of its own classes has been changed meanwhile.
    MazeDataChange write(const Save& save = saveFiles) const; // NOLINT(modernize-use-nodiscard)

private:
    std::filesystem::path path_;
    std::string before_;
    std::string after_;
    std::vector<Entry> entries_;
};

struct NamedLevel {
    std::string name; ///< Of its file, without ".txt".
    Level level;
};

/// Levels on their way into the game: their files go where its own are, and their classes into mazedata.py.
class Installation {
public:
    /// Throws Error if the game has no known place for them, or mazedata.py cannot take them. It refers to
    /// the levels.
    Installation(const GameFolder& game, std::span<const NamedLevel> levels);

    /// Each level's, and then its rotation file.
    [[nodiscard]] const std::vector<OutputFile>& files() const { return files_; }
    [[nodiscard]] const MazeDataChange& change() const { return change_; }
    /// Why the game may never come to the levels. Empty if it does.
    [[nodiscard]] const std::string& doubt() const { return doubt_; }

    /// All of it or nothing. Returns the change as it was made.
    MazeDataChange write() const; // NOLINT(modernize-use-nodiscard)

private:
    std::vector<OutputFile> files_;
    MazeDataChange change_;
    std::string doubt_;
};

} // namespace mazewright
