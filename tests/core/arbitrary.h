#pragma once

#include "core/generate/generator.h"
#include "core/io/reading.h"
#include "core/io/writing.h"
#include "core/solve/survey.h"
#include "core/tiling/tilings.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

// Random values for use inside rc::check(), and small helpers that core's tests share.
namespace mazewright::test {

/// Both ends included.
int anyNumber(int low, int high);
bool anyBool();
std::uint64_t anySeed();
Size anySize(int maxSide = 9);
Cell anyCell(Size size);
Rect anyRect(Size size);
Wall anyWall(Size size);
Mirror anyMirror();

/// Generated, and sometimes braided.
Maze anyPlainMaze();
/// Random walls, openings, solid rooms, locks and markers.
Maze anyMaze();

/// With all its walls.
Design anyBlankOn(const TilingKind& kind);
Cell anyRoom(const Tiling& tiling);
Edge anyWall(const Tiling& tiling);
/// Like anyMaze().
Design anyMazeOn(const TilingKind& kind);
/// Random symbols of the pacman dialect, with no regard for sense.
Level anyLevel();

/// Checks the property on each grid of the table in turn.
bool holdsOnEveryGrid(const std::function<void(const TilingKind&)>& property);

inline Survey surveyOf(const Design& design)
{
    return survey(Network(design));
}

Level levelFrom(const std::string& text);
Maze mazeOf(const std::string& text);
std::string textOf(const Design& design, std::string_view format);
/// "line:column: message", or "read" if there is no error.
std::string refusalOf(const std::string& text, const ReadOptions& options = {});

} // namespace mazewright::test
