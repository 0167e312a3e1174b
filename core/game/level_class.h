#pragma once

#include "core/game/game_setup.h"
#include "core/text/python_source.h"

#include <string>

// The Python class that tells the game of one level.

namespace mazewright {

/// An attribute of the class, with its value as Python.
struct ClassAttribute {
    std::string_view name;
    std::string value;
};

/// All that make up a setup, in the order in which they are written.
std::vector<ClassAttribute> attributesOf(const GameSetup& setup);

/// Reads one of those into the setup. Returns false if its value is not understood.
bool readAttribute(std::string_view name, const PythonValue& value, GameSetup& setup);

/// For the value of `ghostNodeDeny`. The game adds a tuple to each place, which Python refuses for a list.
bool hasListForPlace(const PythonValue& denials);

/// Throws Error unless `name` serves as a file name everywhere and as text in Python.
void checkLevelName(std::string_view name);

/// "LevelMyMaze" for "my_maze".
std::string classNameFor(std::string_view name);

/// The whole class, with "\n" after each line. `nameSource` is the level's name as Python.
std::string classSource(std::string_view className, std::string_view nameSource, const GameSetup& setup);

} // namespace mazewright
