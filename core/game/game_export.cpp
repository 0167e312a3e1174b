#include "core/game/game_export.h"

#include "core/convert/conversion.h"
#include "core/format/reading.h"
#include "core/format/rotation_file.h"
#include "core/game/game_checks.h"
#include "core/game/game_setup.h"
#include "core/game/ghost_traps.h"
#include "core/game/maze_to_game.h"
#include "core/level/wall_art.h"

#include <ostream>

namespace mazewright {
namespace {

/// The game writes the column first.
std::string pythonPlace(std::optional<Cell> cell)
{
    return cell ? concat("(", cell->col, ", ", cell->row, ")") : "None";
}

std::string pythonBars(const Level& level)
{
    static constexpr std::array names{"UP", "RIGHT", "DOWN", "LEFT"};
    std::vector<std::string> entries;
    for (const Direction way : allDirections) {
        std::vector<std::string> nodes;
        for (const GhostBar& bar : level.markers().ghostBars) {
            if (bar.way == way)
                nodes.push_back(pythonPlace(bar.node));
        }
        entries.push_back(concat(names[static_cast<std::size_t>(way)], ": (", joined(nodes, ", "),
                                 nodes.size() == 1 ? ",)" : ")"));
    }
    return joined(entries, ", ");
}

bool isReservedOnWindows(std::string_view name)
{
    const auto startsWith = [name](std::string_view word) {
        return equalIgnoringCase(name.substr(0, 3), word);
    };
    if (name.size() == 4 && isDigit(name.back()))
        return startsWith("com") || startsWith("lpt");
    return name.size() == 3 &&
           (startsWith("con") || startsWith("prn") || startsWith("aux") || startsWith("nul"));
}

} // namespace

GameExport prepareForGame(const Design& design)
{
    const Level* pacman = pacmanLevelIn(design);
    GameExport prepared{pacman != nullptr ? *pacman : gameLevelFrom(asMaze(design))};
    Level& level = prepared.level;

    if (pacman != nullptr) {
        // The game's reader is strict, so the file is written afresh.
        setSource(level, {});
        const Level before = level;
        drawMissingPictures(level);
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

void checkLevelName(std::string_view name)
{
    constexpr std::size_t longest = 64;
    const auto isAllowed = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '-'; };
    if (name.empty() || name.size() > longest || name.front() == '-' || !std::ranges::all_of(name, isAllowed))
        throw Error(concat("a level's name is 1 to ", longest,
                           R"( letters, digits, "_" or "-", and does not start with "-")"));
    if (name.ends_with("_rotation"))
        throw Error("a level's name cannot end in \"_rotation\", which marks rotation files");
    if (isReservedOnWindows(name))
        throw Error(concat("Windows does not allow a file named \"", name, "\"; choose another name"));
}

std::string classNameFor(std::string_view name)
{
    // "Level" keeps it clear of the game's own Maze1, MazeBase and MazeData.
    std::string className = "Level";
    bool startsWord = true;
    for (const char c : name) {
        if (isLetter(c) || isDigit(c))
            className += startsWord ? upperCase(c) : c;
        startsWord = !isLetter(c) && !isDigit(c);
    }
    return className;
}

std::string mazeDataSource(const Level& level, std::string_view name)
{
    checkLevelName(name);
    const std::optional<House> house = findHouse(level);
    const HouseLinks links = house ? houseLinksOf(level, *house) : HouseLinks{};
    std::vector<std::string> portals;
    for (const Portal& portal : level.markers().portals)
        portals.push_back(
            concat(portals.size(), ": (", pythonPlace(portal.a), ", ", pythonPlace(portal.b), ")"));
    const std::string className = classNameFor(name);

    std::string source =
        concat("# To play this level, in the game's folder:\n", "# 1. Put ", name, ".txt and ", name,
               "_rotation.txt beside run.py.\n",
               "# 2. Paste this class into mazedata.py, above \"class MazeData\".\n",
               "# 3. In MazeData, make it the first level:\n", "#        self.mazedict = {0: ", className,
               ", 1: Maze1, 2: Maze2}\n\n", "class ", className, "(MazeBase):\n",
               "    def __init__(self) -> None:\n", "        MazeBase.__init__(self)\n");
    const auto set = [&source](std::string_view attribute, const std::string& value) {
        source += concat("        self.", attribute, " = ", value, "\n");
    };
    set("name", concat("\"", name, "\""));
    set("portalPairs", concat("{", joined(portals, ", "), "}"));
    set("homeoffset", house ? concat("(", house->door.col - 2, ".5, ", house->porch().row, ")") : "None");
    set("homenodeconnectLeft", pythonPlace(links.left));
    set("homenodeconnectRight", pythonPlace(links.right));
    set("pacmanStart", pythonPlace(playerStartOf(level)));
    set("fruitStart", pythonPlace(fruitTile));
    if (!level.markers().ghostBars.empty())
        set("ghostNodeDeny", concat("{", pythonBars(level), "}"));
    return source;
}

std::vector<OutputFile> gameFiles(const Level& level, std::string_view name,
                                  const std::filesystem::path& folder)
{
    const std::string source = mazeDataSource(level, name);
    const std::filesystem::path levelFile = folder / concat(name, ".txt");
    return {
        {levelFile, [&level](std::ostream& out) { pacman::entry.writeLevel(level, out, {}); }},
        {rotationFileOf(levelFile), [&level](std::ostream& out) { writeRotationFile(level, out); }},
        {folder / concat(name, "_mazedata.py"), [source](std::ostream& out) { out << source; }},
    };
}

} // namespace mazewright
