#pragma once

#include "core/check/problem.h"
#include "core/disk/saving.h"
#include "core/game/level_class.h"

namespace mazewright {

/// A level made ready for the finished game.
struct GameExport {
    Level level;
    std::vector<Problem> problems;  ///< What is still wrong with it.
    std::vector<std::string> notes; ///< What was done to it.
};

/// Lays a maze out, draws missing wall sprites, and forbids the turns that trap ghosts. Throws Error if the
/// design cannot become a level of the game.
GameExport prepareForGame(DesignView design);

/// The subclass of the game's MazeBase that describes the level.
std::string mazeDataSource(const Level& level, std::string_view name);

/// The level's file, and its rotation file. They refer to `level`.
std::vector<OutputFile> levelFiles(const Level& level, const std::filesystem::path& levelFile);

/// NAME.txt, NAME_rotation.txt and NAME_mazedata.py. They refer to `level`.
std::vector<OutputFile> gameFiles(const Level& level, std::string_view name,
                                  const std::filesystem::path& folder);

} // namespace mazewright
