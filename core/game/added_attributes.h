#pragma once

#include "core/text/python_source.h"

#include <string>

namespace mazewright {

/// A reader may have given each level an attribute of their own, such as a colour, which their game then
/// reads. Says which one the class lacks, if the first level's class sets it and MazeBase does not. Else
/// empty.
std::string doubtAboutAddedAttributes(std::span<const PythonStatement> statements,
                                      std::string_view className);

} // namespace mazewright
