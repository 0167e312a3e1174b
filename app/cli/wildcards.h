#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazewright::cli {

enum class Matching : std::uint8_t { Files, FilesAndFolders };

/// Puts the files that it matches, in order, in place of each name that has `*` or `?` in it. Windows' shells
/// leave that to the program. A name stays as it is if there is such a file, or if it matches none.
std::vector<std::string> withWildcardsExpanded(const std::vector<std::string>& names,
                                               Matching matching = Matching::Files);

} // namespace mazewright::cli
