#include "core/solve/survey.h"

namespace mazewright {

Survey survey(const Network& network, std::optional<Cell> home, Progress progress)
{
    Survey result;
    std::int64_t linkEnds = 0;
    std::int64_t cells = 0;
    LargeVector<Code> seen(network.vertexCount());
    const Vertex homeVertex = home && network.exists(*home) ? network.vertexAt(*home) : 0;
    bool mainHasHome = false;

    for (Vertex first = 0; first < network.vertexCount(); ++first) {
        if (seen[first] != Code{} || !network.exists(first))
            continue;
        Region region{network.cellOf(first)};
        flood(network, first, seen, progress, [&](Vertex vertex, std::uint32_t) {
            const unsigned degree = network.degree(vertex);
            linkEnds += degree;
            result.deadEnds += static_cast<int>(degree == 1);
            region.size += static_cast<int>(vertex < network.lattice().count());
            progress.tick(++result.places, network.vertexCount());
        });
        ++result.regions;
        cells += region.size;
        result.loneCells += static_cast<int>(region.size == 1);
        if (result.cutOff.size() < Survey::maxListedRegions)
            result.cutOff.push_back(region);
        if (!mainHasHome && (seen[homeVertex] != Code{} || region.size > result.main.size)) {
            result.main = region;
            mainHasHome = seen[homeVertex] != Code{};
        }
    }

    std::erase_if(result.cutOff, [&](const Region& region) { return region.first == result.main.first; });
    result.passages = linkEnds / 2 - std::ssize(network.portals());
    result.loops = linkEnds / 2 - result.places + result.regions;
    result.loneCells -= static_cast<int>(result.main.size == 1);
    result.unreachable = cells - result.main.size;
    return result;
}

Farthest farthestFrom(const Network& network, Cell from, Progress progress)
{
    LargeVector<Code> seen(network.vertexCount());
    Vertex last = 0;
    std::uint32_t farthest = 0;
    flood(network, network.vertexAt(from), seen, progress, [&](Vertex vertex, std::uint32_t distance) {
        last = vertex;
        farthest = distance;
    });
    return {network.cellOf(last), farthest};
}

Grid<Code> distanceShades(const Network& network, Cell from, unsigned shades, Progress progress)
{
    Grid<Code> result(network.lattice().size());
    if (!network.exists(from))
        return result;
    // Flooding twice costs less than keeping four bytes for every cell.
    const double scale = (shades - 1.0) / std::max(farthestFrom(network, from, progress).distance, 1U);
    LargeVector<Code> seen(network.vertexCount());
    flood(network, network.vertexAt(from), seen, progress, [&](Vertex vertex, std::uint32_t distance) {
        if (vertex < network.lattice().count())
            result[vertex] = static_cast<Code>(1 + static_cast<unsigned>(distance * scale));
    });
    return result;
}

Grid<Index> regionNumbers(const Network& network)
{
    Grid<Index> numbers(network.lattice().size());
    LargeVector<Code> seen(network.vertexCount());
    Index count = 0;
    for (Vertex first = 0; first < network.lattice().count(); ++first) {
        if (seen[first] != Code{} || !network.exists(first))
            continue;
        ++count;
        flood(network, first, seen, {}, [&](Vertex vertex, std::uint32_t) {
            if (vertex < network.lattice().count())
                numbers[vertex] = count;
        });
    }
    return numbers;
}

} // namespace mazewright
