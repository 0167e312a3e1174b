#include "core/game/game_model.h"

#include "core/level/painting.h"

#include <mazewright/node_graph.h>

#include <cmath>
#include <limits>
#include <set>
#include <utility>

namespace mazewright {
namespace {

/// The order in which the game tries them, which settles ties.
constexpr std::array tryingOrder{Direction::North, Direction::South, Direction::West, Direction::East};

constexpr double pixelsPerSecond = 100;

/// Someone between two nodes, frame by frame.
struct Sprite {
    GameModel::Leg leg;
    GamePoint at;

    /// Returns whether that has brought it to the end of its leg.
    bool advance(const GameModel& model, double seconds)
    {

        if (leg.heading)
            at = at + GamePoint::toward(*leg.heading) * pixelsPerSecond * seconds;
        const GamePoint from = model.node(leg.from).at;
        return (at - from).squared() >= (model.node(leg.to).at - from).squared();
    }

    void begin(const GameModel& model, GameModel::Leg next)
    {
        leg = next;
        at = model.node(leg.from).at;
    }

    [[nodiscard]] bool touches(GamePoint other) const
    {
        constexpr double reach = 10;
        return (at - other).squared() <= reach * reach;
    }
};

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

Grid<Code> tilesInReach(const Level& level, const GameModel& model, Cell start)
{
    Grid<Code> inReach(level.size());
    std::vector<bool> isSeen(static_cast<std::size_t>(model.nodeCount()));
    std::vector<GameModel::NodeId> pending{model.landing(model.firstLeg(model.nodeAt(start)).to)};
    while (!pending.empty()) {
        const GameModel::NodeId from = pending.back();
        pending.pop_back();
        if (isSeen[static_cast<std::size_t>(from)])
            continue;
        isSeen[static_cast<std::size_t>(from)] = true;
        for (const Direction way : allDirections) {
            const GameModel::NodeId to = model.next(from, way, GameModel::Mover::Player);
            if (to == GameModel::noNode)
                continue;
            for (const Cell cell : Rect::spanning(model.node(from).cell, model.node(to).cell))
                inReach[cell] = Code{1};
            pending.push_back(model.landing(to));
        }
    }
    return inReach;
}

double secondsFromDoor(const GameModel& model, GameModel::NodeId goal)
{
    std::vector<bool> isSeen(static_cast<std::size_t>(model.nodeCount()));
    for (std::set<std::pair<double, GameModel::NodeId>> pending{{0, model.porch()}}; !pending.empty();) {
        const auto [pixels, arrival] = pending.extract(pending.begin()).value();
        const GameModel::NodeId from = model.landing(arrival);
        if (arrival == goal || from == goal)
            return pixels / pixelsPerSecond;
        if (isSeen[static_cast<std::size_t>(from)])
            continue;
        isSeen[static_cast<std::size_t>(from)] = true;
        for (const Direction way : allDirections) {
            const GameModel::NodeId to = model.next(from, way, GameModel::Mover::Ghost);
            if (to != GameModel::noNode)
                pending.emplace(pixels + std::sqrt((model.node(to).at - model.node(from).at).squared()), to);
        }
    }
    return std::numeric_limits<double>::infinity();
}

// The other two ghosts stay in the house until more pellets are eaten than lie in a row.
std::optional<double> secondsUntilIdlerIsCaught(const Level& level, const GameModel& model, Cell start)
{
    constexpr double frame = 0.033;
    constexpr int mostFrames = 60'000 / 33;
    constexpr double scatterSeconds = 7;
    constexpr double chaseSeconds = 20;

    std::vector<GamePoint> powerPellets;
    for (const Cell cell : level.bounds()) {
        if (contentOf(level, cell) == Brush::PowerPellet)
            powerPellets.push_back(GamePoint::of(cell));
    }
    const GameModel::Leg first = model.firstLeg(model.nodeAt(start));
    Sprite player{first, (model.node(first.from).at + model.node(first.to).at) * 0.5};
    Sprite red{{model.porch(), model.porch()}, model.node(model.porch()).at};
    Sprite pink{{model.home(), model.home()}, model.node(model.home()).at};

    bool isChase = false;
    double inMode = 0;
    for (int frames = 0; frames < mostFrames; ++frames) {
        inMode += frame;
        if (inMode >= (isChase ? chaseSeconds : scatterSeconds)) {
            isChase = !isChase;
            inMode = 0;
        }
        // The red one makes for the player or the top left, the pink one for four tiles ahead or the top
        // right.
        const GamePoint ahead =
            player.leg.heading ? GamePoint::toward(*player.leg.heading) * GamePoint::tile * 4 : GamePoint();
        for (const auto& [ghost, target] :
             {std::pair(&red, isChase ? player.at : GamePoint()),
              std::pair(&pink, isChase ? player.at + ahead : GamePoint::of({0, gameWindow.cols}))}) {
            if (ghost->advance(model, frame))
                ghost->begin(model, model.ghostAfter(ghost->leg, target, GameModel::Mover::Ghost));
        }
        if (std::ranges::any_of(powerPellets, [&player](GamePoint pellet) { return player.touches(pellet); }))
            break;
        if (player.touches(red.at) || player.touches(pink.at))
            return frames * frame;
        if (player.advance(model, frame))
            player.begin(model, model.after(player.leg, std::nullopt, GameModel::Mover::Player));
    }
    return std::nullopt;
}

} // namespace mazewright
