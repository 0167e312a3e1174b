#include "core/solve/network.h"

#include "core/level/links.h"
#include "core/model/board_access.h"

namespace mazewright {
namespace {

constexpr unsigned upAndDown = Directions::bit(Direction::North) | Directions::bit(Direction::South);
constexpr unsigned leftAndRight = Directions::bit(Direction::East) | Directions::bit(Direction::West);

} // namespace

Network::Network(DesignView design, Progress progress)
    : tiling_(tilingOf(design).shared_from_this()),
      lattice_(tiling_->size()),
      offsets_(lattice_.offsets()),
      ways_(lattice_.count())
{
    match(
        design,
        [this](const Maze& maze) {
            tiling_->isSquare() ? linkSquareRooms(maze) : linkRooms(maze);
            for (const Bridge& bridge : maze.markers().bridges)
                addOverpass(bridge);
        },
        [&](const Level& level) {
            level.dialect().hasPaths() ? linkNodes(level, progress) : linkAdjacentFloor(level, progress);
        });
    addPortals(boardOf(design).markers());
}

void Network::linkSquareRooms(const Maze& maze)
{
    using Bits = detail::RoomBits;
    const Code* codes = &BoardAccess::codes(maze)[Index{0}];
    Code* ways = ways_.data();
    const std::size_t stride = lattice_.stride();
    const std::size_t end = ways_.size() - stride;
    // Free of branches, so that the compiler does many rooms at a time.
    for (std::size_t at = stride; at < end; ++at) {
        const auto has = [codes](std::size_t index, unsigned bit) {
            return static_cast<std::uint8_t>((static_cast<unsigned>(codes[index]) & bit) != 0 ? 0xFF : 0);
        };
        const auto north = has(at - stride, Bits::southOpen) & ~has(at - stride, Bits::solid) & 1;
        const auto east = has(at, Bits::eastOpen) & ~has(at + 1, Bits::solid) & 2;
        const auto south = has(at, Bits::southOpen) & ~has(at + stride, Bits::solid) & 4;
        const auto west = has(at - 1, Bits::eastOpen) & ~has(at - 1, Bits::solid) & 8;
        ways[at] = static_cast<Code>((north | east | south | west | int{existsBit}) & ~has(at, Bits::solid));
    }
}

void Network::linkRooms(const Maze& maze)
{
    for (const Cell room : maze.bounds()) {
        if (maze.isSolid(room))
            continue;
        addBits(vertexAt(room), passagesOf(maze, room).bits() | existsBit | irregularBit);
    }
}

// The same result as linkNodes() where every floor tile is a node, several times faster.
void Network::linkAdjacentFloor(const Level& level, Progress progress)
{
    for (const Cell cell : level.bounds())
        ways_[vertexAt(cell)] = static_cast<Code>(existsBit * static_cast<unsigned>(level.isFloor(cell)));
    progress.checkCancelled();
    for (Vertex vertex = lattice_.stride(); vertex + lattice_.stride() < lattice_.count(); ++vertex) {
        unsigned sides = 0;
        for (unsigned way = 0; way < 4; ++way)
            sides |= static_cast<unsigned>(exists(vertex + offsets_[way])) << way;
        addBits(vertex, sides * static_cast<unsigned>(exists(vertex)));
    }
}

void Network::linkNodes(const Level& level, Progress progress)
{
    forEachLink(level, [&](Cell from, Cell to, Direction way) {
        progress.checkCancelled();
        for (Cell cell = from; cell != to; cell = cell.toward(way)) {
            addBits(vertexAt(cell), existsBit | Directions::bit(way));
            addBits(vertexAt(cell.toward(way)), existsBit | Directions::bit(opposite(way)));
        }
    });
    for (const Cell cell : level.bounds()) {
        if (level.isNode(cell))
            addBits(vertexAt(cell), existsBit);
        else
            addOverpass({cell, Over::EastWest});
    }
}

/// The cell keeps the upper way, and the lower one becomes a vertex of its own. Calls come in reading order.
void Network::addOverpass(Bridge bridge)
{
    const Vertex upper = vertexAt(bridge.room);
    if (exits(upper).size() != 4)
        return;
    const unsigned lower = bridge.over == Over::EastWest ? upAndDown : leftAndRight;
    overpasses_.push_back(upper);
    ways_[upper] = static_cast<Code>(bits(upper) & ~lower);
    ways_.push_back(static_cast<Code>(existsBit | irregularBit | lower));
    for (const Direction way : Directions(lower))
        addBits(vertexAt(bridge.room.toward(way)), irregularBit);
}

Vertex Network::through(Vertex vertex, Side side) const
{
    const Index next = lattice_.index(tiling_->across(cellOf(vertex), side));
    if (overpasses_.empty() || openSides(next).contains(side))
        return next;
    const auto found = std::ranges::lower_bound(overpasses_, next);
    if (found == overpasses_.end() || *found != next)
        return next;
    return lattice_.count() + static_cast<Vertex>(found - overpasses_.begin());
}

std::vector<Vertex> Network::verticesAlong(std::span<const Cell> way) const
{
    std::vector<Vertex> vertices;
    vertices.reserve(way.size());
    for (const Cell cell : way) {
        const auto side = !vertices.empty() && isOverpass(cell)
                              ? tiling_->sideBetween(cellOf(vertices.back()), cell)
                              : std::nullopt;
        vertices.push_back(side ? through(vertices.back(), *side) : vertexAt(cell));
    }
    return vertices;
}

bool Network::isOverpass(Cell cell) const
{
    return std::ranges::binary_search(overpasses_, lattice_.index(cell));
}

const std::vector<Vertex>* Network::listedFor(Vertex vertex) const
{
    const auto found = listed_.find(vertex);
    return found != listed_.end() ? &found->second : nullptr;
}

std::vector<Vertex>& Network::makeIrregular(Vertex vertex)
{
    const auto [entry, isNew] = listed_.try_emplace(vertex);
    if (isNew) {
        addBits(vertex, irregularBit);
        for (const Side side : openSides(vertex))
            entry->second.push_back(through(vertex, side));
    }
    return entry->second;
}

void Network::addPortals(const Markers& markers)
{
    for (const Portal& portal : markers.portals) {
        if (!exists(portal.a) || !exists(portal.b))
            continue;
        const Vertex a = vertexAt(portal.a);
        const Vertex b = vertexAt(portal.b);
        std::vector<Vertex>& fromA = makeIrregular(a);
        if (std::ranges::find(fromA, b) != fromA.end())
            continue;
        fromA.push_back(b);
        makeIrregular(b).push_back(a);
        portals_.push_back(portal);
    }
}

Cell requireStart(const Network& network, std::optional<Cell> start)
{
    if (!start || !network.exists(*start))
        throw Error("the start is not on a room or a corridor; move it with the Start tool");
    return *start;
}

} // namespace mazewright
