#pragma once

#include "core/game/game_code.h"

namespace mazewright {

/// The file of a level whose name counts from `base`.
std::filesystem::path levelFileAt(const std::filesystem::path& base, std::string_view levelName);

/// The folder from which the names in the game's classes lead to their files. Nothing if none does.
std::optional<std::filesystem::path> findLevelBase(const std::filesystem::path& codeFolder,
                                                   const GameCode& code,
                                                   const std::vector<std::string>& levelNames);

} // namespace mazewright
