#pragma once

// For programs that include it by this name.
#include <mazewright/maze.h>
