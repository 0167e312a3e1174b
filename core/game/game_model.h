#pragma once

#include "core/game/game_setup.h"
#include "core/model/storage.h"

// How things move in the finished pacmancode game. Every check of play goes by this one model.

namespace mazewright {

/// In the game's pixels.
struct GamePoint {
    double x = 0;
    double y = 0;

    friend GamePoint operator+(GamePoint a, GamePoint b) { return {a.x + b.x, a.y + b.y}; }
    friend GamePoint operator-(GamePoint a, GamePoint b) { return {a.x - b.x, a.y - b.y}; }
    friend GamePoint operator*(GamePoint point, double factor)
    {
        return {point.x * factor, point.y * factor};
    }
    [[nodiscard]] double squared() const { return x * x + y * y; }

    static constexpr double tile = 16;
    static GamePoint of(Cell cell) { return {tile * cell.col, tile * cell.row}; }
    /// A pixel that way.
    static GamePoint toward(Direction way) { return of(Cell{}.toward(way)) * (1 / tile); }
};

/// The level's nodes, with two that the game adds: one outside the house door, and the ghosts' home inside.
class GameModel {
public:
    using NodeId = int;
    static constexpr NodeId noNode = -1;

    struct Node {
        Cell cell; ///< For those of the house, the tile half to the left.
        GamePoint at;
        std::array<NodeId, 4> links{noNode, noNode, noNode, noNode};
        NodeId portal = noNode;
        Directions barred;    ///< To ghosts.
        bool isCutOff = true; ///< Whether no links and portals at all lead from the house to it.
    };

    /// A leg of a journey: the way from one node to the next. Someone who cannot move has the same node as
    /// both.
    struct Leg {
        NodeId from = noNode;
        NodeId to = noNode;
        std::optional<Direction> heading;
    };

    enum class Mover : std::uint8_t {
        Player,
        Ghost,
        EatenGhost,           ///< It may go in at the door.
        EatenGhostAfterFright ///< By a slip in the game, it may never again go down from the first node.
    };

    /// Nothing if the game could not connect the house.
    static std::optional<GameModel> of(const Level& level);

    [[nodiscard]] const Node& node(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
    [[nodiscard]] NodeId nodeCount() const { return static_cast<NodeId>(nodes_.size()); }
    [[nodiscard]] NodeId nodeAt(Cell cell) const;
    [[nodiscard]] NodeId porch() const { return nodeCount() - 2; }
    [[nodiscard]] NodeId home() const { return nodeCount() - 1; }
    void bar(NodeId id, Direction way) { nodes_[static_cast<std::size_t>(id)].barred.insert(way); }

    /// The node that way, if the mover may go there.
    [[nodiscard]] NodeId next(NodeId id, Direction way, Mover mover) const;
    /// Where one stands on arriving at a node.
    [[nodiscard]] NodeId landing(NodeId id) const { return node(id).portal != noNode ? node(id).portal : id; }

    /// At the end of a leg, one jumps through any portal, and goes the way that is wanted, or else on, or
    /// else nowhere.
    [[nodiscard]] Leg after(Leg leg, std::optional<Direction> wanted, Mover mover) const;
    /// A ghost wants the way whose next tile is nearest its target, and turns back only if it must. It
    /// chooses before it jumps.
    [[nodiscard]] Leg ghostAfter(Leg leg, GamePoint target, Mover mover) const;
    /// The player appears halfway along it.
    [[nodiscard]] Leg firstLeg(NodeId start) const;

private:
    GameModel() = default;
    void link(NodeId from, Direction way, NodeId to);
    void findCutOffNodes();

    std::vector<Node> nodes_; ///< In reading order, and then the house's.
};

} // namespace mazewright
