#include "core/game/game_checks.h"

#include "core/check/checks.h"
#include "core/convert/conversion.h"
#include "core/game/check_parts.h"
#include "core/game/maze_to_game.h"
#include "core/io/tile_text.h"
#include "core/level/painting.h"
#include "core/level/parts.h"
#include "core/level/wall_art.h"

namespace mazewright {
namespace {

std::optional<Fix> nodeFix(const Level& level, Cell cell)
{
    if (!level.contains(cell) || level.role(cell) != TileRole::Path)
        return std::nullopt;
    return levelFix("Add a Node", [cell](Level& target) { makeNode(target, cell); });
}

void checkSize(const Level& level, ProblemList& problems)
{
    if (level.numRows() > gameWindow.rows || level.numCols() > gameWindow.cols) {
        problems.add({"too-large", Severity::Warning, level.bounds().bottomRight(),
                      concat("The level has ", level.size(), " tiles, and the game's window shows only ",
                             gameWindow, ".")});
    }
}

void checkCoveredRows(const Level& level, ProblemList& problems)
{
    const auto shows = [&level](Cell cell) {
        return level.contains(cell) && (level.isFloor(cell) || level.tile(cell).isDigit());
    };
    for (const CoveredRows& rows : coveredRows) {
        if (const auto first = std::ranges::find_if(rows.tiles, shows); first != rows.tiles.end())
            problems.add(
                {"covered-rows", Severity::Warning, *first,
                 concat("The level reaches into rows ", rows.tiles.top, " to ", rows.tiles.bottom - 1, " at ",
                        *first, ", and the game draws the ", rows.cover, " over those.")});
    }
}

void checkPellets(const Level& level, ProblemList& problems)
{
    constexpr int toFreeThirdGhost = 30;
    constexpr int toFreeFourthGhost = 70;
    const auto pellets =
        std::ranges::count_if(level.bounds(), [&](Cell cell) { return hasPellet(level, cell); });
    if (pellets >= toFreeFourthGhost)
        return;
    const Fix fill = levelFix("Fill with Pellets", [](Level& target) {
        for (const Cell cell : target.bounds()) {
            if (contentOf(target, cell) == Brush::Empty)
                paintTile(target, cell, Brush::Pellet);
        }
    });
    if (pellets == 0) {
        problems.add(
            {"no-pellets", Severity::Error, {}, "There are no pellets: the level never ends.", fill});
        return;
    }
    problems.add({"few-pellets",
                  Severity::Warning,
                  {},
                  concat("With ", counted(pellets, "pellet"),
                         pellets < toFreeThirdGhost ? ", two ghosts never leave" : ", one ghost never leaves",
                         " the house; it takes ", toFreeFourthGhost, " to let all four out."),
                  fill});
}

void checkNodes(const Level& level, ProblemList& problems)
{
    const auto isNode = [&level](Cell cell) { return level.contains(cell) && level.isNode(cell); };
    if (const auto start = playerStartOf(level); !start) {
        problems.add({"start-not-node",
                      Severity::Error,
                      {},
                      "There is no node to start on: the game crashes at load."});
    } else if (level.role(*start) == TileRole::Path) {
        problems.add({"start-not-node", Severity::Error, start,
                      concat("The start at ", *start, " is not on a node: the game crashes at load."),
                      nodeFix(level, *start)});
    }
    if (!isNode(fruitTile)) {
        problems.add({"no-fruit-node", Severity::Error, level.bounds().clamped(fruitTile),
                      concat("There is no node at ", fruitTile,
                             ", where the fruit appears: the game crashes at the 50th pellet."),
                      nodeFix(level, fruitTile)});
    }
    for (const Portal& portal : level.markers().portals) {
        for (const Cell end : {portal.a, portal.b}) {
            if (level.role(end) == TileRole::Path) {
                problems.add(
                    {"portal-not-node", Severity::Warning, end,
                     concat("The portal end at ", end, " is not on a node: the game leaves the portal out."),
                     nodeFix(level, end)});
            }
        }
    }
}

void checkSprites(const Level& level, ProblemList& problems)
{
    const WallArt art(level);
    const Fix draw = levelFix("Draw Wall Pictures", drawMissingSprites);
    const auto source = sourceOf(level);
    bool hasRotations = source && source->rotationBytes;
    std::vector<Cell> unturned;
    std::vector<Cell> invisible;
    for (const Cell cell : level.bounds()) {
        const Tile tile = level.tile(cell);
        hasRotations = hasRotations || tile.rotation();
        if (tile.isDigit() && !tile.rotation())
            unturned.push_back(cell);
        if (tile.isDigit() || tile == House::doorTile || !art.needsSprite(cell))
            continue;
        if (art.spriteAt(cell))
            invisible.push_back(cell);
    }
    const auto hasNoSprite = [&](Cell cell) {
        return !level.tile(cell).isDigit() && level.tile(cell) != House::doorTile && art.needsSprite(cell) &&
               !art.spriteAt(cell);
    };
    forEachPart(level.size(), hasNoSprite, [&](std::span<const Cell> wall) {
        if (problems.wants("no-picture"))
            problems.add({"no-picture", Severity::Warning, wall.front(),
                          concat("The game has no picture for the wall at ", wall.front(),
                                 wall.size() > 1 ? concat(" and the ", wall.size() - 1, " next to it") : "",
                                 ", so it is invisible. Make it two tiles thick.")});
    });

    const auto andOthers = [](const std::vector<Cell>& cells) {
        return concat(cells.front(), cells.size() > 1 ? concat(" and ", cells.size() - 1, " more") : "");
    };
    if (!hasRotations) {
        problems.add({"no-rotation-file",
                      Severity::Error,
                      {},
                      "There is no rotation file beside it: the game crashes at load, unless you have it "
                      "look elsewhere.",
                      draw});
    } else if (!unturned.empty()) {
        problems.add({"rotation-missing", Severity::Error, unturned.front(),
                      concat("The rotation file has no digit for the wall at ", andOthers(unturned),
                             ": the game crashes at load."),
                      draw});
    }
    if (!invisible.empty()) {
        problems.add(
            {"invisible-wall", Severity::Warning, invisible.front(),
             concat("The wall at ", andOthers(invisible), " has no picture yet, so it is invisible."), draw});
    }
}

/// A maze is judged by the level that it would become.
void checkAsLevel(DesignView design, ProblemList& problems)
{
    try {
        const Level level = gameLevelFrom(toMaze(design));
        for (const Problem& problem : analyse(level, rulesFor(level, Use::FinishedGame)).problems)
            problems.add({problem.code, problem.severity, problem.place, "As a level: " + problem.message});
    } catch (const Error& error) {
        problems.add({"does-not-fit",
                      Severity::Error,
                      {},
                      concat("This cannot be a level of the game: ", error.what(), ".")});
    }
}

void checkForGame(const Findings& findings, const std::optional<LevelClass>& levelClass,
                  ProblemList& problems)
{
    const Level* level = pacmanLevelIn(findings.design);
    if (level == nullptr) {
        checkAsLevel(findings.design, problems);
        return;
    }
    for (const auto check :
         {checkSize, checkFiles, checkNodes, checkPellets, checkSprites, checkCoveredRows}) {
        findings.progress.checkCancelled();
        check(*level, problems);
    }
    if (levelClass)
        checkAgainstClass(*level, *levelClass, problems);
    // Following the ghosts is slow in levels far larger than the game can show.
    if (checkHouse(*level, problems) && level->size().area() <= 16 * gameWindow.area())
        checkPlay(*level, problems);
}

} // namespace

Rules rulesFor(DesignView design, Use use, std::optional<LevelClass> levelClass)
{
    Rules rules{!isGameMaze(design)};
    if (use == Use::FinishedGame) {
        rules.checkMore = [levelClass = std::move(levelClass)](const Findings& findings,
                                                               ProblemList& problems) {
            checkForGame(findings, levelClass, problems);
        };
    }
    return rules;
}

} // namespace mazewright
