#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "core/model/storage.h"

#include <bit>
#include <unordered_map>

namespace mazewright {

/// A place to stand: a cell's index, or past those, the lower way of an overpass or a bridge.
using Vertex = Index;

/// The moves that a maze or a level allows, at one byte a cell. Solvers, statistics and checks see only this,
/// so they serve both kinds of document.
class Network {
public:
    explicit Network(DesignView design, Progress progress = {});

    [[nodiscard]] const Tiling& tiling() const { return *tiling_; }
    [[nodiscard]] const Lattice& lattice() const { return lattice_; }
    [[nodiscard]] Vertex vertexCount() const { return static_cast<Vertex>(ways_.size()); }
    [[nodiscard]] Vertex vertexAt(Cell cell) const { return lattice_.index(cell); }
    [[nodiscard]] Cell cellOf(Vertex vertex) const
    {
        return lattice_.cell(vertex < lattice_.count() ? vertex : overpasses_[vertex - lattice_.count()]);
    }

    /// False for walls, solid rooms and path tiles that lie on no link.
    [[nodiscard]] bool exists(Vertex vertex) const { return (bits(vertex) & existsBit) != 0; }
    [[nodiscard]] bool exists(Cell cell) const
    {
        return lattice_.size().contains(cell) && exists(vertexAt(cell));
    }
    /// The sides by which one can leave, portals aside. At an overpass, those of the vertex's own way.
    [[nodiscard]] Sides openSides(Vertex vertex) const { return Sides(bits(vertex)); }
    /// The same, where cells are square.
    [[nodiscard]] Directions exits(Vertex vertex) const { return Directions(bits(vertex)); }
    /// Where one arrives by leaving through `side`, which must be an exit.
    [[nodiscard]] Vertex through(Vertex vertex, Side side) const;
    /// For a way that a solver found, whose cells do not say which of them it passes under.
    [[nodiscard]] std::vector<Vertex> verticesAlong(std::span<const Cell> way) const;
    [[nodiscard]] bool isOverpass(Cell cell) const;
    [[nodiscard]] const std::vector<Portal>& portals() const { return portals_; }

    [[nodiscard]] unsigned degree(Vertex vertex) const
    {
        const std::vector<Vertex>* listed = isIrregular(vertex) ? listedFor(vertex) : nullptr;
        return listed != nullptr     ? static_cast<unsigned>(listed->size())
               : isIrregular(vertex) ? openSides(vertex).size()
                                     : exits(vertex).size();
    }

    /// Clockwise, and portals last.
    template <class Visit>
    void forEachNeighbor(Vertex vertex, Visit visit) const
    {
        if (isIrregular(vertex)) [[unlikely]] {
            forEachIrregularNeighbor(vertex, visit);
            return;
        }
        for (const Direction side : exits(vertex))
            visit(vertex + offsets_[static_cast<std::size_t>(side)]);
    }

    /// The same, for those neighbours whose entry in `marks` is still zero. Where corridors twist, this is
    /// much faster than testing in `visit`, which the processor cannot predict.
    template <class Mark, class Visit>
    void forEachUnmarkedNeighbor(Vertex vertex, const LargeVector<Mark>& marks, Visit visit) const
    {
        if (isIrregular(vertex)) [[unlikely]] {
            forEachIrregularNeighbor(vertex, [&](Vertex neighbor) {
                if (marks[neighbor] == Mark{})
                    visit(neighbor);
            });
            return;
        }
        unsigned unmarked = 0;
        for (unsigned way = 0; way < 4; ++way)
            unmarked |= static_cast<unsigned>(marks[vertex + offsets_[way]] == Mark{}) << way;
        for (unmarked &= bits(vertex); unmarked != 0; unmarked &= unmarked - 1)
            visit(vertex + offsets_[static_cast<std::size_t>(std::countr_zero(unmarked))]);
    }

private:
    static constexpr unsigned existsBit = 1U << Side::most;
    /// Its neighbours are not simply the cells above, below and beside it.
    static constexpr unsigned irregularBit = 2 * existsBit;

    /// Null unless a portal has a say in its neighbours.
    [[nodiscard]] const std::vector<Vertex>* listedFor(Vertex vertex) const;
    template <class Visit>
    void forEachIrregularNeighbor(Vertex vertex, Visit visit) const
    {
        if (const std::vector<Vertex>* listed = listedFor(vertex)) {
            for (const Vertex neighbor : *listed)
                visit(neighbor);
            return;
        }
        if (!overpasses_.empty()) {
            for (const Side side : openSides(vertex))
                visit(through(vertex, side));
            return;
        }
        const Cell room = lattice_.cell(vertex);
        for (const Side side : openSides(vertex))
            visit(lattice_.index(tiling_->across(room, side)));
    }

    [[nodiscard]] unsigned bits(Vertex vertex) const { return static_cast<unsigned>(ways_[vertex]); }
    [[nodiscard]] bool isIrregular(Vertex vertex) const { return (bits(vertex) & irregularBit) != 0; }
    void addBits(Vertex vertex, unsigned more) { ways_[vertex] = static_cast<Code>(bits(vertex) | more); }
    void linkSquareRooms(const Maze& maze);
    void linkRooms(const Maze& maze);
    void linkAdjacentFloor(const Level& level, Progress progress);
    void linkNodes(const Level& level, Progress progress);
    void addOverpass(Bridge bridge);
    void addPortals(const Markers& markers);
    std::vector<Vertex>& makeIrregular(Vertex vertex);

    std::shared_ptr<const Tiling> tiling_;
    Lattice lattice_;
    std::array<Index, 4> offsets_;
    LargeVector<Code> ways_;
    std::vector<Index> overpasses_; ///< Sorted.
    std::unordered_map<Vertex, std::vector<Vertex>> listed_;
    std::vector<Portal> portals_;
};

/// Throws Error unless one can stand there.
Cell requireStart(const Network& network, std::optional<Cell> start);

} // namespace mazewright
