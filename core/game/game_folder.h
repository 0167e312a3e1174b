#pragma once

#include "core/game/game_code.h"
#include "core/game/maze_data.h"
#include "core/model/design.h"

// A reader's copy of the game, however its folders are laid out, and the levels that lie in it.

namespace mazewright {

/// Its paths are absolute. A level's name is as its class has it, and so may begin with folders.
class GameFolder {
public:
    /// The game that the folder is part of: its mazedata.py is there, above it, or in a folder such as src
    /// beside one of those.
    static std::optional<GameFolder> around(const std::filesystem::path& folder);
    /// The same for a level's file, which the game reads only if it ends in ".txt".
    static std::optional<GameFolder> aroundLevel(const std::filesystem::path& levelFile);
    /// Throws Error if there is none.
    static GameFolder at(const std::filesystem::path& folder);

    /// The folder that holds both the code and the levels.
    [[nodiscard]] const std::filesystem::path& root() const { return root_; }
    [[nodiscard]] std::filesystem::path mazeData() const { return codeFolder_ / mazeDataName; }
    [[nodiscard]] const GameCode& code() const { return code_; }
    /// The folder from which most of the paths in the code lead somewhere.
    [[nodiscard]] std::filesystem::path workingFolder() const;

    /// The name under which the game would load that file. Nothing if it is not where the levels are.
    [[nodiscard]] std::optional<std::string> nameOfLevel(const std::filesystem::path& levelFile) const;
    /// The name for a level that is installed as `stem`.txt. Throws Error if its place is not known.
    [[nodiscard]] std::string nameToInstall(std::string_view stem) const;
    [[nodiscard]] std::filesystem::path fileOf(std::string_view levelName) const;
    [[nodiscard]] LevelClass classOf(const std::filesystem::path& levelFile) const;

    /// The lowest number from which `count` levels, named `stem` and a number, replace none. Throws as
    /// nameToInstall() does.
    [[nodiscard]] int firstFreeNumber(std::string_view stem, int count) const;

private:
    explicit GameFolder(std::filesystem::path codeFolder);
    /// With a doubt, if nothing speaks for it more than for the next.
    static GameFolder likeliestOf(std::vector<GameFolder> games);

    std::filesystem::path codeFolder_;
    GameCode code_;
    std::vector<std::string> levelNames_;
    std::filesystem::path base_; ///< What the names count from.
    std::string ownLevel_;       ///< The first name whose file is there. New levels go beside it.
    std::filesystem::path root_;
};

/// What the game says of the level in that file. Nothing if it is in no game.
std::optional<LevelClass> classOfLevel(const std::filesystem::path& levelFile);
bool hasClass(const std::filesystem::path& levelFile);

/// The same, for a design that was read from that file. A level takes the start, the portals and the
/// forbidden turns that its class has. As long as they stay so, saving writes no comments for them.
std::optional<LevelClass> adoptClass(Design& design, const std::filesystem::path& levelFile);
/// Undoes the latter, for a level that leaves its class behind.
void forgetClass(Level& level);

} // namespace mazewright
