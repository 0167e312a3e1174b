#include "core/game/game_checks.h"

#include "core/check/checks.h"
#include "core/convert/conversion.h"
#include "core/edit/stroke.h"
#include "core/format/tile_text.h"
#include "core/game/game_setup.h"
#include "core/game/ghost_traps.h"
#include "core/game/maze_to_game.h"
#include "core/level/links.h"
#include "core/level/painting.h"
#include "core/level/wall_art.h"

namespace mazewright {
namespace {

template <class Mend>
Fix levelFix(std::string_view label, Mend mend)
{
    return {label, [mend](Design& design, Progress) { mend(std::get<Level>(design)); }};
}

std::optional<Fix> nodeFix(const Level& level, Cell cell)
{
    if (!level.contains(cell) || level.role(cell) != TileRole::Path)
        return std::nullopt;
    return levelFix("Add a Node", [cell](Level& target) { makeNode(target, cell); });
}

void checkFile(const Level& level, ProblemList& problems)
{
    if (level.numRows() > gameWindow.rows || level.numCols() > gameWindow.cols) {
        problems.add({"too-large", Severity::Warning, level.bounds().bottomRight(),
                      concat("The level has ", level.size(), " tiles, and the game's window shows only ",
                             gameWindow, ".")});
    }
    const auto& source = sourceOf(level);
    if (!source)
        return;
    const auto& [text, grid] = source->file;
    int linesWithSymbols = 0;
    for (int line = 0; line < text->lineCount(); ++line)
        linesWithSymbols += static_cast<int>(!grid.spacing.body(text->line(line)).empty());
    std::string_view fault;
    if (text->encoding() != Encoding::Utf8)
        fault = "starts with a byte order mark";
    else if (grid.spacing.kind != Spacing::Kind::Spaced)
        fault = "does not have spaces between its symbols";
    else if (linesWithSymbols > grid.size().rows)
        fault = "has text that is not a comment";
    if (!fault.empty()) {
        problems.add({"file-layout",
                      Severity::Error,
                      {},
                      concat("The file ", fault, ": the game crashes at load."),
                      levelFix("Tidy the File", [](Level& target) { setSource(target, {}); })});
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

void checkHouse(const Level& level, ProblemList& problems)
{
    const auto house = findHouse(level);
    if (!house) {
        const bool hasRoom = level.size() == gameWindow;
        problems.add({"no-house",
                      Severity::Error,
                      {},
                      "There is no ghost house with a \"=\" door: the game crashes at load.",
                      hasRoom ? std::optional(levelFix("Build the House",
                                                       [](Level& target) { placeHouse(target, stockHouse); }))
                              : std::nullopt});
        return;
    }
    const Fix corridor = levelFix("Draw the Corridor", [ring = house->ring()](Level& target) {
        const Rect row =
            Rect::at({ring.top - 1, ring.left - 1}, {1, ring.size().cols + 2}).intersected(target.bounds());
        for (const Cell cell : row) {
            if (!target.isFloor(cell))
                paintTile(target, cell, Brush::Empty);
        }
        if (!row.empty()) {
            makeNode(target, row.topLeft());
            makeNode(target, row.bottomRight());
        }
    });
    const auto [left, right] = houseLinksOf(level, *house);
    if (!left || !right) {
        problems.add({"house-not-connected", Severity::Error, house->door,
                      concat("The house door at ", house->door, " has no node ", left ? "right" : "left",
                             " of it on the row above: the game crashes at load."),
                      corridor});
    } else if (nodeToward(level, *left, Direction::East) != right) {
        problems.add({"house-off-row", Severity::Warning, house->door,
                      concat("No corridor runs along the row above the house door at ", house->door,
                             ": ghosts walk through walls to get in and out."),
                      corridor});
    }
}

void checkPictures(const Level& level, ProblemList& problems)
{
    const WallArt art(level);
    const Fix draw = levelFix("Draw Wall Pictures", drawMissingPictures);
    const auto& source = sourceOf(level);
    bool hasRotations = source && source->rotationBytes;
    std::vector<Cell> unturned;
    std::vector<Cell> invisible;
    for (const Cell cell : level.bounds()) {
        const Tile tile = level.tile(cell);
        hasRotations = hasRotations || tile.rotation();
        if (tile.isDigit() && !tile.rotation())
            unturned.push_back(cell);
        if (tile.isDigit() || tile == House::doorTile || !art.needsPicture(cell))
            continue;
        if (art.pictureAt(cell)) {
            invisible.push_back(cell);
        } else if (problems.wants("no-picture")) {
            problems.add({"no-picture", Severity::Warning, cell,
                          concat("The game has no picture for the wall at ", cell,
                                 ", so it is invisible. Make it two tiles thick.")});
        }
    }

    const auto andOthers = [](const std::vector<Cell>& cells) {
        return concat(cells.front(), cells.size() > 1 ? concat(" and ", cells.size() - 1, " more") : "");
    };
    if (!hasRotations) {
        problems.add({"no-rotation-file",
                      Severity::Error,
                      {},
                      "There is no rotation file: the game crashes at load.",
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

void checkGhostTraps(const Level& level, ProblemList& problems)
{
    // Working out the cures is slow for levels far larger than the game can show.
    if (level.size().area() > 16 * gameWindow.area())
        return;
    for (const GhostTrap& trap : findGhostTraps(level)) {
        if (!trap.cure)
            continue; // It lies in a cut-off part, which is reported as that.
        std::vector<Cell> trail{trap.nodes.back()};
        for (const Cell node : trap.nodes) {
            const Cell from = trail.back();
            const auto& portals = level.markers().portals;
            const bool jumps =
                std::ranges::binary_search(portals, Portal{std::min(from, node), std::max(from, node)});
            const std::vector<Cell> leg = jumps ? std::vector{from, node} : cellsAlong(from, node);
            trail.insert(trail.end(), leg.begin() + 1, leg.end());
        }
        problems.add({"ghost-trap", Severity::Warning, trap.cure->node,
                      concat("An eaten ghost circles for ever on the loop through ", trap.cure->node, "."),
                      levelFix("Steer Ghosts Home", barGhostTraps), std::move(trail)});
    }
}

/// A maze is judged by the level that it would become.
void checkAsLevel(const Design& design, ProblemList& problems)
{
    try {
        const Level level = gameLevelFrom(asMaze(design));
        for (const Problem& problem : analyse(level, rulesFor(level, Use::FinishedGame)).problems)
            problems.add({problem.code, problem.severity, problem.place, "As a level: " + problem.message});
    } catch (const Error& error) {
        problems.add({"does-not-fit",
                      Severity::Error,
                      {},
                      concat("This cannot be a level of the game: ", error.what(), ".")});
    }
}

void checkForGame(const Findings& findings, ProblemList& problems)
{
    const Level* level = pacmanLevelIn(findings.design);
    if (level == nullptr) {
        checkAsLevel(findings.design, problems);
        return;
    }
    for (const auto check :
         {checkFile, checkHouse, checkNodes, checkPellets, checkPictures, checkGhostTraps}) {
        findings.progress.checkCancelled();
        check(*level, problems);
    }
}

} // namespace

Rules rulesFor(const Design& design, Use use)
{
    const auto* maze = std::get_if<Maze>(&design);
    return {maze == nullptr || !isGameMaze(*maze), use == Use::FinishedGame ? checkForGame : nullptr};
}

} // namespace mazewright
