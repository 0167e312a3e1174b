#pragma once

#include "core/text/python_source.h"

#include <string>

namespace mazewright {

/// What a class gives to `self.name`: a string, or a folder that is worked out with a string after it.
struct LevelName {
    std::string path;   ///< The part that is plain text, with "/" after each folder: "assets/maze/maze1".
    std::string before; ///< The source on either side of the file's own name, to name another level alike.
    std::string after;
};

/// "assets/maze/" and "maze1" for "assets/maze/maze1".
std::string_view folderPartOf(std::string_view levelName);
std::string_view filePartOf(std::string_view levelName);

/// Nothing if the file's own name is worked out too, or if the folder is the class's own affair.
std::optional<LevelName> levelNameIn(std::span<const PythonToken> value,
                                     std::span<const PythonStatement> classBody);

/// Those of all classes, in their order.
std::vector<LevelName> levelNamesIn(std::span<const PythonStatement> statements);

} // namespace mazewright
