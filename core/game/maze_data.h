#pragma once

#include "core/game/game_setup.h"

#include <string>

// The game's mazedata.py, which has a class for each level, and lists them in `mazedict`. It is read and
// changed as text.

namespace mazewright {

inline constexpr std::string_view mazeDataName = "mazedata.py";

/// What the file says of one level.
struct LevelClass {
    std::string name;               ///< Of the class. Empty if it is not known which class is the level's.
    std::optional<GameSetup> setup; ///< Nothing if it is not understood.
    std::string doubt;              ///< Why not, with the line.
    bool isMissing = false;         ///< Whether it is known that no class is the level's.
    std::string crash;              ///< What it does that is understood, but crashes the game.
    std::string listDoubt;          ///< Why the game may never come to it.
    bool isDueToFollow = false;     ///< Whether the level has edits, which saving will carry into the class.

    friend bool operator==(const LevelClass&, const LevelClass&) = default;
};

/// Nothing if no class can be that level's. The name is a LevelName's path.
std::optional<LevelClass> findLevelClass(std::string_view source, std::string_view levelName);

enum class Listing : std::uint8_t { AsItIs, Entered };

/// The source with just those values of the level's class replaced that differ from `setup`. A level without
/// a class gets one, and a class that `mazedict` lacks goes at its end if it is to be entered. Throws Error
/// if a part that would change is not understood.
std::string withLevelClass(std::string_view source, std::string_view levelName, const GameSetup& setup,
                           Listing listing);

/// The lines that differ, each after "- " or "+ ".
std::string changedLines(std::string_view before, std::string_view after);

} // namespace mazewright
