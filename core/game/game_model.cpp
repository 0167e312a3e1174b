#include "core/game/game_model.h"

#include "core/level/painting.h"

#include <mazewright/node_graph.h>

#include <cmath>
#include <limits>
#include <utility>

namespace mazewright {
namespace {

/// The order in which the game tries them, which settles ties.
constexpr std::array tryingOrder{Direction::North, Direction::South, Direction::West, Direction::East};

} // namespace

std::optional<GameModel> GameModel::of(const Level& level)
{
    const GameSetup setup = setupOf(level);
    if (!setup.house || !setup.links.left || !setup.links.right)
        return std::nullopt;

    GameModel model;
    const NodeGraph graph(level);
    for (const mazewright::Node& node : graph.nodes()) {
        Node& added = model.nodes_.emplace_back(Node{node, GamePoint::of(node)});
        for (const Direction way : allDirections) {
            if (const mazewright::Node* neighbor = node.neighbor(way))
                added.links[static_cast<std::size_t>(way)] =
                    static_cast<NodeId>(neighbor - graph.nodes().data());
        }
    }
    for (const Cell cell : {setup.house->porch(), setup.house->porch() + Cell{3, 0}})
        model.nodes_.push_back({cell, GamePoint::of(cell) + GamePoint{GamePoint::tile / 2, 0}});
    model.link(model.porch(), Direction::West, model.nodeAt(*setup.links.left));
    model.link(model.porch(), Direction::East, model.nodeAt(*setup.links.right));
    model.link(model.porch(), Direction::South, model.home());

    for (const Portal& portal : setup.portals) {
        const NodeId a = model.nodeAt(portal.a);
        const NodeId b = model.nodeAt(portal.b);
        if (a != noNode && b != noNode) {
            model.nodes_[static_cast<std::size_t>(a)].portal = b;
            model.nodes_[static_cast<std::size_t>(b)].portal = a;
        }
    }
    for (const GhostBar& bar : setup.ghostBars) {
        if (const NodeId id = model.nodeAt(bar.node); id != noNode)
            model.bar(id, bar.way);
    }
    model.findCutOffNodes();
    return model;
}

void GameModel::findCutOffNodes()
{
    for (std::vector<NodeId> pending{porch()}; !pending.empty();) {
        const NodeId id = pending.back();
        pending.pop_back();
        if (id == noNode || !std::exchange(nodes_[static_cast<std::size_t>(id)].isCutOff, false))
            continue;
        pending.insert(pending.end(), node(id).links.begin(), node(id).links.end());
        pending.push_back(node(id).portal);
    }
}

void GameModel::link(NodeId from, Direction way, NodeId to)
{
    nodes_[static_cast<std::size_t>(from)].links[static_cast<std::size_t>(way)] = to;
    nodes_[static_cast<std::size_t>(to)].links[static_cast<std::size_t>(opposite(way))] = from;
}

GameModel::NodeId GameModel::nodeAt(Cell cell) const
{
    const auto grid = std::span(nodes_).first(nodes_.size() - 2);
    const auto found = std::ranges::lower_bound(grid, cell, {}, &Node::cell);
    return found != grid.end() && found->cell == cell ? static_cast<NodeId>(found - grid.begin()) : noNode;
}

GameModel::NodeId GameModel::next(NodeId id, Direction way, Mover mover) const
{
    const bool isDoorShut = id == porch() && mover < Mover::EatenGhost;
    const bool isSlip = id == 0 && mover == Mover::EatenGhostAfterFright;
    if ((way == Direction::South && (isDoorShut || isSlip)) ||
        (mover != Mover::Player && node(id).barred.contains(way)))
        return noNode;
    return node(id).links[static_cast<std::size_t>(way)];
}

GameModel::Leg GameModel::after(Leg leg, std::optional<Direction> wanted, Mover mover) const
{
    const NodeId from = landing(leg.to);
    for (const std::optional<Direction>& way : {wanted, leg.heading}) {
        if (const NodeId to = way ? next(from, *way, mover) : noNode; to != noNode)
            return {from, to, way};
    }
    return {from, from, mover == Mover::Player ? std::nullopt : leg.heading};
}

GameModel::Leg GameModel::ghostAfter(Leg leg, GamePoint target, Mover mover) const
{
    const std::optional<Direction> back = leg.heading ? std::optional(opposite(*leg.heading)) : std::nullopt;
    std::optional<Direction> wanted = back;
    double nearest = std::numeric_limits<double>::infinity();
    for (const Direction way : tryingOrder) {
        const double distance =
            (node(leg.to).at + GamePoint::toward(way) * GamePoint::tile - target).squared();
        if (way != back && next(leg.to, way, mover) != noNode && distance < nearest) {
            wanted = way;
            nearest = distance;
        }
    }
    return after(leg, wanted, mover);
}

GameModel::Leg GameModel::firstLeg(NodeId start) const
{
    const NodeId left = next(start, Direction::West, Mover::Player);
    return {start, left != noNode ? left : start, Direction::West};
}

} // namespace mazewright
