#include "core/game/game_export.h"

#include "core/convert/conversion.h"
#include "core/game/game_checks.h"
#include "core/game/ghost_traps.h"
#include "core/game/maze_to_game.h"
#include "core/io/reading.h"
#include "core/io/rotation_file.h"
#include "core/level/wall_art.h"

#include <ostream>

namespace mazewright {

GameExport prepareForGame(DesignView design)
{
    const Level* pacman = pacmanLevelIn(design);
    GameExport prepared{pacman != nullptr ? *pacman : gameLevelFrom(toMaze(design))};
    Level& level = prepared.level;

    if (pacman != nullptr) {
        // The game's reader is strict, so the file is written afresh.
        setSource(level, {});
        const Level before = level;
        drawMissingSprites(level);
        if (!hasSameTiles(level, before))
            prepared.notes.emplace_back("drew the missing wall pictures");
        if (level.size().area() <= gameWindow.area())
            barGhostTraps(level);
    }
    if (const auto bars = std::ssize(level.markers().ghostBars); bars > 0)
        prepared.notes.push_back(
            concat("ghosts are forbidden ", counted(bars, "turn"), ", so that eaten ones get home"));
    prepared.problems = analyse(level, rulesFor(level, Use::FinishedGame)).problems;
    return prepared;
}

std::string mazeDataSource(const Level& level, std::string_view name)
{
    checkLevelName(name);
    const std::string className = classNameFor(name);
    return concat("# To play this level, in the game's folder:\n", "# 1. Put ", name, ".txt and ", name,
                  "_rotation.txt beside run.py.\n",
                  "# 2. Paste this class into mazedata.py, above \"class MazeData\".\n",
                  "# 3. In MazeData, make it the first level:\n", "#        self.mazedict = {0: ", className,
                  ", 1: Maze1, 2: Maze2}\n\n",
                  classSource(className, concat("\"", name, "\""), setupOf(level)));
}

std::vector<OutputFile> levelFiles(const Level& level, const std::filesystem::path& levelFile)
{
    return {
        {levelFile, [&level](std::ostream& out) { pacman::entry.writeLevel(level, out, {}); }},
        {rotationFileOf(levelFile), [&level](std::ostream& out) { writeRotationFile(level, out); }},
    };
}

std::vector<OutputFile> gameFiles(const Level& level, std::string_view name,
                                  const std::filesystem::path& folder)
{
    const std::string source = mazeDataSource(level, name);
    std::vector<OutputFile> files = levelFiles(level, folder / concat(name, ".txt"));
    files.push_back({folder / concat(name, "_mazedata.py"), [source](std::ostream& out) { out << source; }});
    return files;
}

} // namespace mazewright
