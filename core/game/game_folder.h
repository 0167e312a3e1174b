#pragma once

#include "core/format/saving.h"
#include "core/game/maze_data.h"
#include "core/model/design.h"

// Levels that lie in the game's own folder, beside its mazedata.py.

namespace mazewright {

bool isGameFolder(const std::filesystem::path& folder);

/// The lowest number from which `count` levels, named `stem` and a number, replace none in the folder.
int firstFreeNumber(const std::filesystem::path& folder, std::string_view stem, int count);

/// The class of the level in that file. Nothing if there is no mazedata.py beside it, or none there is the
/// level's.
std::optional<LevelClass> classBeside(const std::filesystem::path& levelFile);

/// The same, for a design that was read from that file. A level takes the start, the portals and the
/// forbidden turns that its class has. As long as they stay so, saving writes no comments for them.
std::optional<LevelClass> adoptClassBeside(Design& design, const std::filesystem::path& levelFile);
/// Undoes the latter, for a level that leaves its class behind.
void forgetClass(Level& level);

/// A change to mazedata.py that has been worked out, and not yet written.
class MazeDataChange {
public:
    /// What one level's class says, in a form that is only for comparing. Empty where there is none.
    struct Entry {
        std::string levelName;
        std::string before;
        std::string after;
    };

    /// Throws Error if the folder has no mazedata.py that can be read.
    explicit MazeDataChange(const std::filesystem::path& folder);

    /// Throws Error if that takes changing what is not understood.
    void describe(std::string_view levelName, const Level& level, Listing listing);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::string& before() const { return before_; }
    [[nodiscard]] const std::string& after() const { return after_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] bool isEmpty() const { return before_ == after_; }
    /// Adds the file to those that are written together, unless nothing changes. Writing it fails if another
    /// program has changed it meanwhile.
    void addTo(std::vector<OutputFile>& files) const;

private:
    std::filesystem::path path_;
    std::string before_;
    std::string after_;
    std::vector<Entry> entries_;
};

} // namespace mazewright
