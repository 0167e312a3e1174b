#include "core/check/checks.h"
#include "core/level/links.h"
#include "core/level/painting.h"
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
    if (level.role(cell) != TileRole::Path || isStraight(sides) || network.isOverpass(cell))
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

void addMissingNodes(Design& design, Progress progress)
{
    auto& level = std::get<Level>(design);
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
    return {"Wall It Up", [first](Design& design, Progress progress) {
                const Network network(design, progress);
                LargeVector<Code> seen(network.vertexCount());
                flood(network, network.vertexAt(first), seen, progress, [&](Vertex vertex, std::uint32_t) {
                    if (!network.isOverpass(network.cellOf(vertex)))
                        paintTile(std::get<Level>(design), network.cellOf(vertex), Brush::Wall);
                });
            }};
}

/// Returns whether pellets are among what is cut off.
bool checkCutOffParts(const Findings& findings, const std::optional<Fix>& nodeFix, ProblemList& problems)
{
    const auto& level = std::get<Level>(findings.design);
    const Network& network = findings.network;
    LargeVector<Code> seen(network.vertexCount());
    bool pelletsCutOff = false;
    for (const Region& region : findings.analysis.survey.cutOff) {
        if (!isLinked(network, region.first) && !hasPellet(level, region.first))
            continue;
        std::int64_t pellets = 0;
        flood(network, network.vertexAt(region.first), seen, findings.progress,
              [&](Vertex vertex, std::uint32_t) {
                  const Cell cell = network.cellOf(vertex);
                  pellets += static_cast<int>(hasPellet(level, cell) && !network.isOverpass(cell));
              });
        pelletsCutOff = pelletsCutOff || pellets > 0;
        problems.add(
            {"cut-off", pellets > 0 ? Severity::Error : Severity::Warning, region.first,
             concat("The part at ", region.first, " is cut off from the rest",
                    pellets > 0 ? concat(", with ", counted(pellets, "pellet"), ": the level cannot be won.")
                                : "."),
             nodeFix ? nodeFix : wallUpFix(region.first)});
    }
    return pelletsCutOff;
}

} // namespace

void checkCorridors(const Findings& findings, ProblemList& problems)
{
    const auto& level = std::get<Level>(findings.design);
    const Network& network = findings.network;
    const auto isStray = [&](Cell cell) { return hasPellet(level, cell) && !network.exists(cell); };

    bool hasStrays = false;
    std::optional<Fix> nodeFix;
    for (const Cell cell : level.bounds()) {
        findings.progress.checkCancelled();
        hasStrays = hasStrays || isStray(cell);
        if (!nodeFix && missingNodeAt(level, network, cell))
            nodeFix = Fix{"Add Missing Nodes", addMissingNodes};
    }

    ProblemList cutOffParts;
    const bool unwinnable = checkCutOffParts(findings, nodeFix, cutOffParts) || hasStrays;
    for (const Cell cell : nodeFix ? level.bounds() : Rect{}) {
        if (const auto shape = missingNodeAt(level, network, cell); shape && problems.wants("missing-node")) {
            problems.add({"missing-node", unwinnable ? Severity::Error : Severity::Warning, cell,
                          concat("The ", *shape, " at ", cell,
                                 " has no node, so the corridor there cannot be entered."),
                          nodeFix});
        }
    }
    for (Problem& problem : std::move(cutOffParts).finish())
        problems.add(std::move(problem));
    for (const Cell cell : hasStrays ? level.bounds() : Rect{}) {
        if (!isStray(cell) || !problems.wants("stray-pellet"))
            continue;
        const Fix removal{"Remove It", [cell](Design& design, Progress) {
                              paintTile(std::get<Level>(design), cell, Brush::Wall);
                          }};
        problems.add(
            {"stray-pellet", Severity::Error, cell,
             concat("The pellet at ", cell, " is on no link and cannot be eaten: the level cannot be won."),
             floorSides(level, cell).empty() ? removal : nodeFix.value_or(removal)});
    }
}

} // namespace mazewright
