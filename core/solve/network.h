#pragma once

#include "core/model/design.h"
#include "core/model/progress.h"
#include "core/model/storage.h"

#include <bit>
#include <unordered_map>

namespace mazewright {

/// A place to stand: a cell's index, or past those, the lower way of an overpass.
using Vertex = Index;

/// The moves that a maze or a level allows, at one byte a cell. Solvers, statistics and checks see only this,
/// so they serve both kinds of document.
class Network {
public:
    explicit Network(const Design& design, Progress progress = {});
    explicit Network(const Maze& maze);
    explicit Network(const Level& level, Progress progress = {});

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
    [[nodiscard]] Directions exits(Vertex vertex) const { return Directions(bits(vertex)); }
    /// Where one arrives by leaving through `side`, which must be an exit.
    [[nodiscard]] Vertex through(Vertex vertex, Direction side) const;
    [[nodiscard]] bool isOverpass(Cell cell) const;
    [[nodiscard]] const std::vector<Portal>& portals() const { return portals_; }

    [[nodiscard]] unsigned degree(Vertex vertex) const
    {
        return isIrregular(vertex) ? static_cast<unsigned>(irregular_.at(vertex).size())
                                   : exits(vertex).size();
    }

    /// Clockwise from north, and portals last.
    template <class Visit>
    void forEachNeighbor(Vertex vertex, Visit visit) const
    {
        if (isIrregular(vertex)) [[unlikely]] {
            for (const Vertex neighbor : irregular_.at(vertex))
                visit(neighbor);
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
            for (const Vertex neighbor : irregular_.at(vertex)) {
                if (marks[neighbor] == Mark{})
                    visit(neighbor);
            }
            return;
        }
        unsigned unmarked = 0;
        for (unsigned way = 0; way < 4; ++way)
            unmarked |= static_cast<unsigned>(marks[vertex + offsets_[way]] == Mark{}) << way;
        for (unmarked &= bits(vertex); unmarked != 0; unmarked &= unmarked - 1)
            visit(vertex + offsets_[static_cast<std::size_t>(std::countr_zero(unmarked))]);
    }

private:
    static constexpr unsigned existsBit = 16;
    static constexpr unsigned irregularBit = 32;

    explicit Network(Size size);

    [[nodiscard]] unsigned bits(Vertex vertex) const { return static_cast<unsigned>(ways_[vertex]); }
    [[nodiscard]] bool isIrregular(Vertex vertex) const { return (bits(vertex) & irregularBit) != 0; }
    void addBits(Vertex vertex, unsigned more) { ways_[vertex] = static_cast<Code>(bits(vertex) | more); }
    void linkAdjacentFloor(const Level& level, Progress progress);
    void linkNodes(const Level& level, Progress progress);
    void addPortals(const Markers& markers);
    std::vector<Vertex>& makeIrregular(Vertex vertex);

    Lattice lattice_;
    std::array<Index, 4> offsets_;
    LargeVector<Code> ways_;
    std::vector<Index> overpasses_; ///< Sorted.
    std::unordered_map<Vertex, std::vector<Vertex>> irregular_;
    std::vector<Portal> portals_;
};

} // namespace mazewright
