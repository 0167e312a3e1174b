#include "core/check/checks.h"
#include "core/level/links.h"
#include "core/level/painting.h"
#include "core/level/parts.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

bool isLinked(const Network& network, Cell cell)
{
    return network.exists(cell) && !network.exits(network.vertexAt(cell)).empty();
}

/// What a path tile is, if the corridors round it call for a node there.
std::optional<std::string_view> missingNodeAt(const Level& level, const Network& network, Cell cell)
{
    const Directions sides = floorSides(level, cell);
    if (level.role(cell) != TileRole::Path || sides.empty() || isStraight(sides) || network.isOverpass(cell))
        return std::nullopt;
    if (!isLinked(network, cell))
        return sides.size() > 2 ? "junction" : sides.size() == 2 ? "bend" : "corridor end";
    // Corridors that run side by side are allowed; one that runs into this one is not.
    for (const Direction side : sides) {
        const Cell next = cell.toward(side);
        const bool runsIn =
            !isLinked(network, next) || (level.isNode(next) && isStraight(floorSides(level, next)));
        if (!network.exits(network.vertexAt(cell)).contains(side) && runsIn)
            return "junction";
    }
    return std::nullopt;
}

void addMissingNodes(Level& level, Progress progress)
{
    for (bool added = true; added;) {
        added = false;
        const Network network(level, progress);
        for (const Cell cell : level.bounds()) {
            if (missingNodeAt(level, network, cell)) {
                makeNode(level, cell);
                added = true;
            }
        }
    }
}

Fix wallUpFix(Cell first)
{
    return {"Wall It Up", [first](Level& level, Progress progress) {
                // The part may lack nodes, without which it would not be found.
                Level whole = level;
                addMissingNodes(whole, progress);
                const Network network(whole, progress);
                LargeVector<Code> seen(network.vertexCount());
                flood(network, network.vertexAt(first), seen, progress, [&](Vertex vertex, std::uint32_t) {
                    if (!network.isOverpass(network.cellOf(vertex)))
                        paintTile(level, network.cellOf(vertex), Brush::Wall);
                });
            }};
}

/// Parts without a way in, and pellets on no link, of a level that lacks no nodes.
void checkReach(const Level& level, const Network& network, const Survey& shape, Progress progress,
                ProblemList& problems)
{
    LargeVector<Code> seen(network.vertexCount());
    for (const Region& region : shape.cutOff) {
        if (!isLinked(network, region.first) && !hasPellet(level, region.first))
            continue;
        std::int64_t pellets = 0;
        flood(network, network.vertexAt(region.first), seen, progress, [&](Vertex vertex, std::uint32_t) {
            const Cell cell = network.cellOf(vertex);
            pellets += static_cast<int>(hasPellet(level, cell) && !network.isOverpass(cell));
        });
        problems.add(
            {"cut-off", pellets > 0 ? Severity::Error : Severity::Warning, region.first,
             concat("The part at ", region.first, " is cut off from the rest",
                    pellets > 0 ? concat(", with ", counted(pellets, "pellet"), ": the level cannot be won.")
                                : "."),
             wallUpFix(region.first)});
    }

    const auto isStray = [&](Cell cell) { return hasPellet(level, cell) && !network.exists(cell); };
    if (std::ranges::none_of(level.bounds(), isStray))
        return;
    forEachPart(level.size(), isStray, [&](std::span<const Cell> pellets) {
        if (!problems.wants("stray-pellet"))
            return;
        const Fix removal{pellets.size() == 1 ? "Remove It" : "Remove Them",
                          [cells = std::vector(pellets.begin(), pellets.end())](Level& target, Progress) {
                              for (const Cell cell : cells)
                                  paintTile(target, cell, Brush::Wall);
                          }};
        problems.add({"stray-pellet", Severity::Error, pellets.front(),
                      concat("The pellet at ", pellets.front(),
                             pellets.size() == 1 ? " is" : concat(" and ", pellets.size() - 1, " more are"),
                             " on no link and cannot be eaten: the level cannot be won."),
                      removal});
    });
}

std::int64_t countPelletsOutOfReach(const Level& level, const Network& network, const Survey& shape,
                                    Progress progress)
{
    LargeVector<Code> seen(network.vertexCount());
    if (shape.places > 0)
        flood(network, network.vertexAt(shape.main.first), seen, progress, [](Vertex, std::uint32_t) {});
    const auto isEaten = [&](Cell cell) {
        return seen[network.vertexAt(cell)] != Code{} ||
               (network.isOverpass(cell) && seen[network.vertexAt(cell.toward(Direction::North))] != Code{});
    };
    return std::ranges::count_if(level.bounds(),
                                 [&](Cell cell) { return hasPellet(level, cell) && !isEaten(cell); });
}

} // namespace

// One missing node leaves a whole corridor on no link, so the rest is judged as if the nodes were there.
void checkCorridors(const Level& level, const Findings& findings, ProblemList& problems)
{
    const Progress progress = findings.progress;
    const auto lacksNode = [&](Cell cell) {
        progress.checkCancelled();
        return missingNodeAt(level, findings.network, cell).has_value();
    };
    if (std::ranges::none_of(level.bounds(), lacksNode)) {
        checkReach(level, findings.network, findings.analysis.survey, progress, problems);
        return;
    }

    Level mended = level;
    addMissingNodes(mended, progress);
    const Network network(mended, progress);
    const Survey shape = survey(network, level.markers().start, progress);
    const bool costsPellets =
        countPelletsOutOfReach(level, findings.network, findings.analysis.survey, progress) > 0;
    for (const Cell cell : level.bounds()) {
        if (const auto what = missingNodeAt(level, findings.network, cell);
            what && problems.wants("missing-node")) {
            problems.add(
                {"missing-node", costsPellets ? Severity::Error : Severity::Warning, cell,
                 concat("The ", *what, " at ", cell, " has no node, so the corridor there cannot be entered",
                        costsPellets ? ": the level cannot be won." : "."),
                 Fix{"Add Missing Nodes", addMissingNodes}});
        }
    }
    checkReach(mended, network, shape, progress, problems);
}

} // namespace mazewright
