#include "core/game/ghost_traps.h"

#include "core/game/game_model.h"

#include <limits>

namespace mazewright {
namespace {

using Leg = GameModel::Leg;
using Mover = GameModel::Mover;
using NodeId = GameModel::NodeId;

constexpr std::array eatenGhosts{Mover::EatenGhost, Mover::EatenGhostAfterFright};

struct Bar {
    NodeId node;
    Direction way;
};

/// Where every way that an eaten ghost can be on leads.
struct Homing {
    std::vector<std::vector<Leg>> loops;
    std::vector<Bar> lostWays; ///< Those that end in a loop.
};

Homing followGhosts(const GameModel& model, Mover ghost)
{
    enum class Fate : std::uint8_t { Unknown, UnderWay, Home, Lost };
    std::vector<Fate> fates(4 * static_cast<std::size_t>(model.nodeCount()));
    const auto fateOf = [&fates](Leg leg) -> Fate& {
        return fates[4 * static_cast<std::size_t>(leg.to) + static_cast<std::size_t>(leg.heading.value())];
    };
    for (const Direction way : allDirections)
        fateOf({.to = model.home(), .heading = way}) = Fate::Home;

    Homing homing;
    std::vector<Leg> walk;
    for (NodeId node = 0; node < model.porch(); ++node) {
        for (const Direction way : allDirections) {
            Leg leg{node, model.next(node, way, ghost), way};
            if (leg.to == GameModel::noNode || model.node(node).isCutOff)
                continue;
            for (walk.clear(); fateOf(leg) == Fate::Unknown;
                 leg = model.ghostAfter(leg, model.node(model.home()).at, ghost))
                fateOf(walk.emplace_back(leg)) = Fate::UnderWay;
            if (fateOf(leg) == Fate::UnderWay)
                homing.loops.emplace_back(
                    std::ranges::find_if(walk, [&](Leg other) { return &fateOf(other) == &fateOf(leg); }),
                    walk.end());
            const Fate fate = fateOf(leg) == Fate::Home ? Fate::Home : Fate::Lost;
            for (const Leg passed : walk)
                fateOf(passed) = fate;
            if (fate == Fate::Lost)
                homing.lostWays.push_back({node, way});
        }
    }
    return homing;
}

constexpr int unreachable = std::numeric_limits<int>::max();

/// For each node, how many links a ghost that arrives there needs at least to reach the door.
std::vector<int> linksToDoor(const GameModel& model, Mover ghost)
{
    std::vector<int> distances(static_cast<std::size_t>(model.nodeCount()), unreachable);
    distances[static_cast<std::size_t>(model.porch())] = 0;
    for (bool improved = true; improved;) {
        improved = false;
        for (NodeId node = 0; node < model.porch(); ++node) {
            int& distance = distances[static_cast<std::size_t>(node)];
            for (const Direction way : allDirections) {
                const NodeId next = model.next(model.landing(node), way, ghost);
                if (next != GameModel::noNode && distances[static_cast<std::size_t>(next)] < distance - 1) {
                    distance = distances[static_cast<std::size_t>(next)] + 1;
                    improved = true;
                }
            }
        }
    }
    return distances;
}

// At the loop's node that is nearest to home, the ghost must be turning away from it. Forbidding that turn
// never lengthens a shortest way home, so repeating the cure comes to an end.
std::optional<Bar> turnAwayFromHome(const GameModel& model, Mover ghost)
{
    const std::vector<int> distances = linksToDoor(model, ghost);
    const auto distanceOf = [&distances](NodeId node) { return distances[static_cast<std::size_t>(node)]; };
    for (const std::vector<Leg>& loop : followGhosts(model, ghost).loops) {
        std::optional<Bar> cure;
        int nearest = unreachable;
        for (std::size_t at = 0; at < loop.size(); ++at) {
            const NodeId node = loop[at].to;
            const Leg next = loop[(at + 1) % loop.size()];
            if (model.landing(node) == node && distanceOf(node) < nearest && next.to != node &&
                distanceOf(next.to) >= distanceOf(node)) {
                nearest = distanceOf(node);
                cure = Bar{node, next.heading.value()};
            }
        }
        if (cure)
            return cure;
    }
    return std::nullopt;
}

std::vector<Bar> lostWaysOf(const GameModel& model)
{
    std::vector<Bar> lost;
    for (const Mover ghost : eatenGhosts)
        std::ranges::copy(followGhosts(model, ghost).lostWays, std::back_inserter(lost));
    return lost;
}

/// For a ghost that is stuck, or whose way home is through a portal: the way to forbid that saves the most.
std::optional<Bar> mostHelpfulBar(const GameModel& model)
{
    const std::vector<Bar> lost = lostWaysOf(model);
    std::optional<Bar> best;
    std::size_t fewest = lost.size();
    for (const Bar bar : lost) {
        GameModel trial = model;
        trial.bar(bar.node, bar.way);
        if (const std::size_t left = lostWaysOf(trial).size(); left < fewest) {
            best = bar;
            fewest = left;
        }
    }
    return best;
}

/// Returns whether every ghost gets home.
bool addBars(Level& level)
{
    std::optional<GameModel> model = GameModel::of(level);
    if (!model)
        return true;
    Markers markers = level.markers();
    const auto add = [&](std::optional<Bar> bar) {
        if (bar) {
            model->bar(bar->node, bar->way);
            markers.ghostBars.push_back({model->node(bar->node).cell, bar->way});
        }
        return bar.has_value();
    };
    // A level that takes more than this is cut in two, and forbidding turns is not what it needs.
    constexpr int mostTrials = 8;
    for (int trials = 0; trials <= mostTrials; ++trials) {
        while (add(turnAwayFromHome(*model, eatenGhosts[0])) ||
               add(turnAwayFromHome(*model, eatenGhosts[1]))) {
        }
        if (trials == mostTrials || !add(mostHelpfulBar(*model)))
            break;
    }
    level.setMarkers(std::move(markers));
    return lostWaysOf(*model).empty();
}

} // namespace

std::vector<GhostTrap> findGhostTraps(const Level& level)
{
    const std::optional<GameModel> model = GameModel::of(level);
    if (!model)
        return {};
    std::vector<GhostTrap> traps;
    for (const Mover ghost : eatenGhosts) {
        for (const std::vector<Leg>& loop : followGhosts(*model, ghost).loops) {
            GhostTrap trap{.needsFright = ghost == Mover::EatenGhostAfterFright};
            for (const Leg leg : loop) {
                trap.nodes.push_back(model->node(leg.to).cell);
                if (model->landing(leg.to) != leg.to)
                    trap.nodes.push_back(model->node(model->landing(leg.to)).cell);
            }
            // The same loop both ways round, or before a fright and after, is one trap.
            const auto isSame = [&trap](const GhostTrap& other) {
                return std::ranges::is_permutation(trap.nodes, other.nodes);
            };
            if (std::ranges::none_of(traps, isSame))
                traps.push_back(std::move(trap));
        }
    }
    return traps;
}

void barGhostTraps(Level& level)
{
    // Turns that were forbidden before an edit may be just what traps a ghost now. If nothing helps, none is
    // added.
    Level kept = level;
    Level afresh = level;
    setMarker(afresh, &Markers::ghostBars, {});
    for (Level* trial : {&kept, &afresh}) {
        if (addBars(*trial)) {
            level.setMarkers(trial->markers());
            return;
        }
    }
}

} // namespace mazewright
