#include "core/game/ghost_traps.h"

#include "core/game/game_setup.h"

#include <mazewright/node_graph.h>

#include <limits>

namespace mazewright {
namespace {

constexpr int none = -1;
constexpr int unreachable = std::numeric_limits<int>::max();
/// The order in which the game tries them, which settles ties.
constexpr std::array tryingOrder{Direction::North, Direction::South, Direction::West, Direction::East};

std::size_t slot(Direction way)
{
    return static_cast<std::size_t>(way);
}

/// The game's node graph with the house door's node added, and a ghost's way through it.
class GhostMap {
public:
    /// A ghost that has just arrived at a node, heading some way.
    struct Ghost {
        int node = none;
        Direction heading = Direction::North;

        [[nodiscard]] std::size_t number() const
        {
            return static_cast<std::size_t>(node) * 4 + slot(heading);
        }
    };

    GhostMap(const Level& level, House house, Cell left, Cell right)
        : target_{2 * (house.porch().row + 3), 2 * house.door.col + 1}
    {
        const NodeGraph graph(level);
        const auto numberOf = [&graph](const Node* node) {
            return node != nullptr ? static_cast<int>(node - graph.nodes().data()) : none;
        };
        const auto numberAt = [&](Cell cell) { return numberOf(graph.getNodeFromTiles(cell.col, cell.row)); };
        for (const Node& node : graph.nodes()) {
            Junction& junction = junctions_.emplace_back(Junction{node});
            for (const Direction way : allDirections)
                junction.links[slot(way)] = numberOf(node.neighbor(way));
        }
        home_ = static_cast<int>(junctions_.size());
        junctions_.push_back({house.porch()});
        at(numberAt(left)).links[slot(Direction::East)] = at(numberAt(right)).links[slot(Direction::West)] =
            home_;
        for (const auto& [a, b] : level.markers().portals) {
            if (numberAt(a) != none && numberAt(b) != none) {
                at(numberAt(a)).portal = numberAt(b);
                at(numberAt(b)).portal = numberAt(a);
            }
        }
        for (const GhostBar& bar : level.markers().ghostBars) {
            if (numberAt(bar.node) != none)
                at(numberAt(bar.node)).links[slot(bar.way)] = none;
        }
        measureDistances();
    }

    [[nodiscard]] std::vector<GhostTrap> traps() const
    {
        std::vector<GhostTrap> found;
        std::vector<int> walkThatSaw(junctions_.size() * 4);
        int walk = 0;
        for (const Junction& junction : junctions_) {
            for (const Direction way : allDirections) {
                ++walk;
                Ghost ghost{junction.links[slot(way)], way};
                for (; ghost.node != none && ghost.node != home_ && walkThatSaw[ghost.number()] == 0;
                     ghost = moved(ghost))
                    walkThatSaw[ghost.number()] = walk;
                if (ghost.node != none && walkThatSaw[ghost.number()] == walk)
                    found.push_back(trapThrough(ghost));
            }
        }
        return found;
    }

private:
    struct Junction {
        Cell cell;
        std::array<int, 4> links{none, none, none, none};
        int portal = none;
        int distance = unreachable; ///< Links to home.
    };

    Junction& at(int node) { return junctions_[static_cast<std::size_t>(node)]; }
    [[nodiscard]] const Junction& at(int node) const { return junctions_[static_cast<std::size_t>(node)]; }

    [[nodiscard]] Direction choice(Ghost ghost) const
    {
        const Junction& junction = at(ghost.node);
        Direction best = opposite(ghost.heading);
        int bestDistance = unreachable;
        for (const Direction way : tryingOrder) {
            const Cell next = junction.cell.toward(way);
            const Cell gap = next + next - target_;
            const int distance = gap.row * gap.row + gap.col * gap.col;
            if (junction.links[slot(way)] != none && way != opposite(ghost.heading) &&
                distance < bestDistance) {
                best = way;
                bestDistance = distance;
            }
        }
        return best;
    }

    /// On a portal it chooses first and jumps after; where that way is shut, it keeps its heading.
    [[nodiscard]] Ghost moved(Ghost ghost) const
    {
        const Direction way = choice(ghost);
        const int from = at(ghost.node).portal != none ? at(ghost.node).portal : ghost.node;
        for (const Direction tried : {way, ghost.heading}) {
            if (at(from).links[slot(tried)] != none)
                return {at(from).links[slot(tried)], tried};
        }
        return {from, ghost.heading};
    }

    void measureDistances()
    {
        at(home_).distance = 0;
        for (bool improved = true; improved;) {
            improved = false;
            for (Junction& junction : junctions_) {
                for (const int next : (junction.portal != none ? at(junction.portal) : junction).links) {
                    if (next != none && at(next).distance < junction.distance - 1) {
                        junction.distance = at(next).distance + 1;
                        improved = true;
                    }
                }
            }
        }
    }

    // At the loop's node that is nearest to home, the ghost must be turning away from it. Forbidding that
    // turn never lengthens a shortest way home, so repeating the cure comes to an end.
    [[nodiscard]] GhostTrap trapThrough(Ghost first) const
    {
        GhostTrap trap;
        int nearest = unreachable;
        Ghost ghost = first;
        do {
            const Junction& junction = at(ghost.node);
            const Ghost next = moved(ghost);
            trap.nodes.push_back(junction.cell);
            if (junction.portal != none) {
                trap.nodes.push_back(at(junction.portal).cell);
            } else if (junction.distance < nearest && next.node != ghost.node &&
                       at(next.node).distance >= junction.distance) {
                nearest = junction.distance;
                trap.cure = GhostBar{junction.cell, next.heading};
            }
            ghost = next;
        } while (ghost.number() != first.number());
        return trap;
    }

    std::vector<Junction> junctions_;
    Cell target_; ///< In half tiles, since the house stands between two columns.
    int home_ = none;
};

} // namespace

std::vector<GhostTrap> findGhostTraps(const Level& level)
{
    const auto house = findHouse(level);
    if (!house)
        return {};
    const auto [left, right] = houseLinksOf(level, *house);
    return left && right ? GhostMap(level, *house, *left, *right).traps() : std::vector<GhostTrap>{};
}

void barGhostTraps(Level& level)
{
    for (;;) {
        const std::vector<GhostTrap> traps = findGhostTraps(level);
        const auto curable =
            std::ranges::find_if(traps, [](const GhostTrap& trap) { return trap.cure.has_value(); });
        if (curable == traps.end())
            return;
        Markers markers = level.markers();
        markers.ghostBars.push_back(curable->cure.value());
        level.setMarkers(std::move(markers));
    }
}

} // namespace mazewright
