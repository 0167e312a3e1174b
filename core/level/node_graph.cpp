#include "core/level/links.h"

#include <mazewright/node_graph.h>

namespace mazewright {

NodeGraph::NodeGraph(const Level& level)
{
    for (const Cell cell : level.bounds()) {
        if (cell.col == 0)
            rowStarts_.push_back(nodes_.size());
        if (level.isNode(cell))
            nodes_.emplace_back(cell);
    }
    rowStarts_.push_back(nodes_.size());

    const auto nodeAt = [this](Cell cell) -> Node& {
        return nodes_[static_cast<std::size_t>(getNodeFromTiles(cell.col, cell.row) - nodes_.data())];
    };
    forEachLink(level, [&](Cell from, Cell to, Direction way) {
        Node& first = nodeAt(from);
        Node& second = nodeAt(to);
        first.neighbors_[static_cast<std::size_t>(way)] = &second;
        second.neighbors_[static_cast<std::size_t>(opposite(way))] = &first;
        ++links_;
    });
}

const Node* NodeGraph::getNodeFromTiles(int col, int row) const
{
    if (row < 0 || row >= std::ssize(rowStarts_) - 1)
        return nullptr;
    const Node* begin = nodes_.data() + rowStarts_[static_cast<std::size_t>(row)];
    const Node* end = nodes_.data() + rowStarts_[static_cast<std::size_t>(row) + 1];
    const Node* found = std::partition_point(begin, end, [col](const Node& node) { return node.col < col; });
    return found != end && found->col == col ? found : nullptr;
}

const Node* NodeGraph::getNodeFromPixels(int x, int y) const
{
    const Node* node = getNodeFromTiles(x / tileSize_.x, y / tileSize_.y);
    return node != nullptr && position(*node) == PixelPoint{x, y} ? node : nullptr;
}

PixelPoint NodeGraph::position(const Node& node) const
{
    return {node.col * tileSize_.x, node.row * tileSize_.y};
}

void NodeGraph::setTileSize(int width, int height)
{
    if (width < 1 || height < 1)
        throw Error("a tile must be at least one pixel wide and high");
    tileSize_ = {width, height};
}

} // namespace mazewright
