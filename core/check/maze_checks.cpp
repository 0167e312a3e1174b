#include "core/check/checks.h"
#include "core/edit/drawing.h"
#include "core/edit/repair.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

std::optional<Fix> connectFix(DesignView design)
{
    return isMaze(design) ? std::optional(Fix{"Connect Regions", connectRegions}) : std::nullopt;
}

Fix moveMarkerFix(Cell from)
{
    return {"Move It", [from](Design& design, Progress) {
                const Cell to = nearestWalkable(design, from).value_or(from);
                placeMarkers(design, movedMarkers(boardOf(design).markers(),
                                                  [&](Cell cell) { return cell == from ? to : cell; }));
            }};
}

} // namespace

void checkMarkers(const Findings& findings, ProblemList& problems)
{
    DesignView design = findings.design;
    const Markers& markers = boardOf(design).markers();
    const Maze* maze = mazeIn(design);
    bool allStand = true;
    const auto check = [&](Cell cell, std::string_view name) {
        if (isWalkable(design, cell))
            return;
        allStand = false;
        problems.add({"marker-blocked", Severity::Error, cell,
                      concat(name, " at ", cell, byKind(design, " is on a solid room.", " is on a wall.")),
                      moveMarkerFix(cell)});
    };
    if (markers.start)
        check(*markers.start, "The start");
    for (const Cell goal : markers.goals)
        check(goal, "The goal");
    for (const Portal& portal : markers.portals) {
        check(portal.a, "The portal end");
        check(portal.b, "The portal end");
    }

    const Route& route = findings.analysis.route;
    if (!route.assumed && allStand && findings.analysis.solution.outcome == Outcome::NoPath) {
        problems.add({"no-path", Severity::Error, route.goals.front(),
                      route.goals.size() == 1
                          ? concat("No path leads from the start to the goal at ", route.goals.front(), ".")
                          : "No path leads from the start to any goal.",
                      connectFix(design)});
    }
    // With neither end it is a bare maze, as a student's program prints it, and no puzzle that lacks one.
    const bool hasAnEnd = markers.start || !markers.goals.empty();
    if (maze != nullptr && hasAnEnd && route.assumed && route.start && findings.rules.isPuzzle) {
        problems.add({markers.start ? "no-goal" : "no-start",
                      Severity::Warning,
                      {},
                      markers.start ? "The maze has no goal." : "The maze has no start.",
                      Fix{"Place Start and Goal", placeEndsFarApart}});
    }
}

void checkRegions(const Findings& findings, ProblemList& problems)
{
    const Survey& shape = findings.analysis.survey;
    const Maze* maze = mazeIn(findings.design);
    const std::string_view unit = byKind(findings.design, "room", "tile");

    // In the game a room with no way in is simply wall.
    std::vector<Region> cutOff = shape.cutOff;
    if (!findings.rules.isPuzzle)
        std::erase_if(cutOff, [](const Region& region) { return region.size == 1; });
    const std::int64_t ignored = findings.rules.isPuzzle ? 0 : shape.loneCells;

    // A maze that is still being drawn has a region for nearly every room.
    constexpr std::size_t mostListed = 5;
    if (cutOff.size() > mostListed) {
        problems.add({"cut-off", Severity::Warning, cutOff.front().first,
                      concat(counted(shape.unreachable - ignored, unit), " in ", shape.regions - 1 - ignored,
                             " regions are cut off, the first at ", cutOff.front().first, "."),
                      connectFix(findings.design)});
    } else {
        for (const Region& region : cutOff) {
            problems.add(
                {"cut-off", Severity::Warning, region.first,
                 concat("A region of ", counted(region.size, unit), " at ", region.first, " is cut off."),
                 connectFix(findings.design)});
        }
    }

    if (maze == nullptr || shape.loops == 0)
        return;
    if (findings.rules.isPuzzle && maze->braidShare() == 0) {
        problems.add({"loops",
                      Severity::Warning,
                      {},
                      concat("The maze has ", counted(shape.loops, "loop"),
                             ", so some rooms can be reached in two ways."),
                      Fix{"Remove Loops", removeLoops}});
    }
}

} // namespace mazewright
