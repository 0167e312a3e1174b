#pragma once

#include <string>
#include <vector>

// The terminal or console that the program runs in. To the rest of it, that speaks UTF-8 on every system.
namespace mazewright::cli {

/// Call it before any input or output.
void setUpTerminal();

/// With the program's name first.
std::vector<std::string> argumentsOf(int argc, char** argv);

/// Whether standard error is a terminal, and not a file or a pipe.
bool isWatchedByUser();

} // namespace mazewright::cli
