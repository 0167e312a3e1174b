#include "core/game/check_parts.h"
#include "core/game/game_model.h"
#include "core/game/ghost_traps.h"
#include "core/game/play_trials.h"
#include "core/level/painting.h"
#include "core/model/square_tiling.h"
#include "core/model/words.h"

#include <cmath>

namespace mazewright {
namespace {

/// About what it takes to find oneself on the screen and press a key.
constexpr double secondsToReact = 2;

/// How soon a ghost is there, if that is too soon. A start by the door is unsafe whichever way the ghost sets
/// off.
std::optional<double> dangerAtStart(const Level& level, const GameModel& model, Cell start)
{
    if (const double seconds = secondsFromDoor(model, model.nodeAt(start)); seconds < secondsToReact / 2)
        return seconds;
    const std::optional<double> seconds = secondsUntilIdlerIsCaught(level, model, start);
    return seconds && *seconds < secondsToReact ? seconds : std::nullopt;
}

/// To where the game's own levels start, or else to the nearest node that is safe.
void moveStartAway(Level& level)
{
    const GameModel model = GameModel::of(level).value();
    Markers markers = level.markers();
    const Cell from = playerStartOf(level).value();
    markers.start.reset();
    level.setMarkers(markers);

    std::vector<Cell> nodes{playerStartOf(level).value()};
    std::ranges::copy_if(level.bounds(), std::back_inserter(nodes), [&](Cell cell) {
        return level.isNode(cell) && !model.node(model.nodeAt(cell)).isCutOff;
    });
    std::ranges::stable_sort(nodes.begin() + 1, nodes.end(), {}, [from](Cell cell) {
        return (GamePoint::of(cell) - GamePoint::of(from)).squared();
    });
    const auto safe =
        std::ranges::find_if(nodes, [&](Cell node) { return !dangerAtStart(level, model, node); });
    markers.start = safe != nodes.end() ? *safe : from;
    level.setMarkers(std::move(markers));
}

/// Those that are cut off for other reasons are told of as that.
void checkPortals(const Level& level, const GameModel& model, Cell start, ProblemList& problems)
{
    std::vector<Cell> ends;
    for (const Portal& portal : level.markers().portals) {
        const Fix removal = levelFix("Remove the Portal", [portal](Level& target) {
            Markers markers = target.markers();
            std::erase(markers.portals, portal);
            target.setMarkers(std::move(markers));
        });
        for (const Cell end : {portal.a, portal.b}) {
            const GameModel::NodeId node = model.nodeAt(end);
            if (std::ranges::count(ends, end) > 0)
                problems.add({"portal-shared", Severity::Warning, end,
                              concat("Two portals end at ", end, ", and the game has room for one."),
                              removal});
            else if (node != GameModel::noNode &&
                     std::ranges::count(model.node(node).links, GameModel::noNode) == 4)
                problems.add({"portal-blocks", Severity::Error, end,
                              concat("No corridor leads on from the portal end at ", end,
                                     ": the player is stuck there."),
                              removal});
            ends.push_back(end);
        }
    }

    const Grid<Code> inReach = tilesInReach(level, model, start);
    Level open = level;
    open.setMarkers({});
    const Grid<Code> withoutPortals = tilesInReach(open, GameModel::of(open).value(), start);
    const auto isBlocked = [&](Cell cell) {
        const GameModel::NodeId node = model.nodeAt(cell);
        return hasPellet(level, cell) && inReach[cell] == Code{} &&
               (withoutPortals[cell] != Code{} || (node != GameModel::noNode && !model.node(node).isCutOff));
    };
    const auto blocked = std::ranges::count_if(level.bounds(), isBlocked);
    const Rect bounds = level.bounds();
    if (const auto first = std::ranges::find_if(bounds, isBlocked); blocked > 0 && !ends.empty())
        problems.add(
            {"portal-blocks", Severity::Error, *first,
             concat("A portal takes away whoever steps on it, and so keeps the player from ",
                    counted(blocked, "pellet"), ", the first at ", *first, ": the level cannot be won.")});
}

std::vector<Cell> trailOf(const GhostTrap& trap, const Level& level)
{
    std::vector<Cell> trail{trap.nodes.back()};
    for (const Cell node : trap.nodes) {
        const Cell from = trail.back();
        const bool jumps = std::ranges::binary_search(level.markers().portals,
                                                      Portal{std::min(from, node), std::max(from, node)});
        const std::vector<Cell> leg = jumps ? std::vector{from, node} : cellsAlong(from, node);
        trail.insert(trail.end(), leg.begin() + 1, leg.end());
    }
    return trail;
}

} // namespace

void checkPlay(const Level& level, ProblemList& problems)
{
    const GameModel model = GameModel::of(level).value();
    if (const auto start = playerStartOf(level); start && level.isNode(*start)) {
        checkPortals(level, model, *start, problems);
        if (const auto seconds = dangerAtStart(level, model, *start)) {
            problems.add({"start-unsafe", Severity::Warning, start,
                          concat("A ghost can reach the start at ", *start, " after ",
                                 toText(std::round(*seconds * 10) / 10), " seconds."),
                          levelFix("Move the Start", moveStartAway)});
        }
    }

    for (const GhostTrap& trap : findGhostTraps(level)) {
        const Cell place = std::ranges::min(trap.nodes);
        problems.add({"ghost-trap", Severity::Warning, place,
                      concat(trap.needsFright ? "After a fright, a ghost " : "An eaten ghost ",
                             trap.nodes.size() == 1 ? "never leaves the node at "
                                                    : "circles for ever on the loop through ",
                             place, "."),
                      levelFix("Steer Ghosts Home", barGhostTraps), trailOf(trap, level)});
    }
}

} // namespace mazewright
