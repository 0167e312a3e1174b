#pragma once

#include <mazewright/level.h>

#include <span>

namespace mazewright {

/// A place where a corridor ends, bends or forks. Two nodes are equal when row and column are.
class Node : public Cell {
public:
    explicit Node(Cell cell) : Cell(cell) {}

    /// The node at the other end of the link on that side, or null.
    [[nodiscard]] const Node* neighbor(Direction side) const
    {
        return neighbors_[static_cast<std::size_t>(side)];
    }

private:
    friend class NodeGraph;

    std::array<const Node*, 4> neighbors_{};
};

struct PixelPoint {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(const PixelPoint&, const PixelPoint&) = default;
};

/// The nodes and links of a level, as the pacmancode game builds them. It owns the nodes that it hands out.
class NodeGraph {
public:
    explicit NodeGraph(const Level& level);
    NodeGraph(const NodeGraph&) = delete;
    NodeGraph(NodeGraph&&) = default;
    NodeGraph& operator=(const NodeGraph&) = delete;
    NodeGraph& operator=(NodeGraph&&) = default;
    ~NodeGraph() = default;

    /// In reading order.
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] std::size_t countLinks() const { return links_; }

    /// Null where there is no node. The column comes first, as it does in the game.
    [[nodiscard]] const Node* getNodeFromTiles(int col, int row) const;
    /// Null unless a node is at exactly that position.
    [[nodiscard]] const Node* getNodeFromPixels(int x, int y) const;
    [[nodiscard]] PixelPoint position(const Node& node) const;

    /// 16 by 16 until set. Throws Error unless both are positive.
    void setTileSize(int width, int height);

private:
    std::vector<Node> nodes_;
    std::vector<std::size_t> rowStarts_; ///< With nodes_, the look-up table.
    std::size_t links_ = 0;
    PixelPoint tileSize_{16, 16};
};

} // namespace mazewright
