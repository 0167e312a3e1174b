#include "core/solve/narrowest_cut.h"

#include <map>

// A minimum cut, by Ford and Fulkerson. Each place lets as many streams through as it costs to shut, and
// streams are sent from the sources to the sinks until no more fit. The places that then stop the search are
// the cut.
//
// For that a place has two ends: streams arrive at its entry, and leave from its exit. A new stream may
// also run against an old one, which moves the old one aside.

namespace mazewright {
namespace {

class StreamSearch {
public:
    StreamSearch(const Network& network, const std::vector<bool>& isSource, const std::vector<bool>& isSink,
                 const ShuttingCost& costOf)
        : network_(network),
          isSource_(isSource),
          isSink_(isSink),
          room_(network.vertexCount()),
          through_(room_.size())
    {
        for (Vertex vertex = 0; vertex < network.vertexCount(); ++vertex) {
            const int cost =
                network.exists(vertex) && !isSource[vertex] && !isSink[vertex] ? costOf(vertex) : 0;
            room_[vertex] = cost > 0 ? cost : unlimited;
        }
    }

    /// Whether a stream gets through without passing any place that can be shut.
    [[nodiscard]] bool hasOpenWay()
    {
        return findWay([this](Vertex vertex) { return room_[vertex] == unlimited; }).has_value();
    }

    /// Returns whether there was room for it.
    bool addStream()
    {
        const auto last = findWay([this](Vertex vertex) { return through_[vertex] < room_[vertex]; });
        for (End end = last.value_or(0); last && cameFrom_[end] != end; end = cameFrom_[end]) {
            const Vertex from = placeOf(cameFrom_[end]);
            const Vertex to = placeOf(end);
            if (from == to)
                through_[to] += end == exitOf(to) ? 1 : -1;
            else if (end == entryOf(to))
                ++streams_[{from, to}];
            else
                --streams_[{to, from}];
        }
        return last.has_value();
    }

    /// Once no stream can be added.
    [[nodiscard]] Cut cut() const
    {
        Cut result{.isBefore = std::vector<bool>(network_.vertexCount())};
        for (Vertex vertex = 0; vertex < network_.vertexCount(); ++vertex) {
            result.isBefore[vertex] = cameFrom_[exitOf(vertex)] != 0;
            if (cameFrom_[entryOf(vertex)] != 0 && !result.isBefore[vertex])
                result.shut.push_back(vertex);
        }
        return result;
    }

private:
    using End = Index;
    static constexpr int unlimited = std::numeric_limits<int>::max();

    static End entryOf(Vertex vertex) { return 2 * vertex; }
    static End exitOf(Vertex vertex) { return 2 * vertex + 1; }
    static Vertex placeOf(End end) { return end / 2; }

    /// Returns where it has arrived at a sink.
    template <class HasRoom>
    std::optional<End> findWay(const HasRoom& hasRoom)
    {
        cameFrom_.assign(std::size_t{2} * network_.vertexCount(), 0);
        std::vector<End> queue;
        const auto reach = [&](End end, End from) {
            if (cameFrom_[end] == 0) {
                cameFrom_[end] = from;
                queue.push_back(end);
            }
        };
        for (Vertex vertex = 0; vertex < network_.vertexCount(); ++vertex) {
            if (isSource_[vertex])
                reach(exitOf(vertex), exitOf(vertex));
        }
        // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const End end = queue[next];
            const Vertex place = placeOf(end);
            if (isSink_[place])
                return end;
            if (end == exitOf(place)) {
                network_.forEachNeighbor(place, [&](Vertex neighbor) { reach(entryOf(neighbor), end); });
                if (through_[place] > 0)
                    reach(entryOf(place), end);
                continue;
            }
            if (hasRoom(place))
                reach(exitOf(place), end);
            if (through_[place] > 0)
                network_.forEachNeighbor(place, [&](Vertex neighbor) {
                    if (const auto old = streams_.find({neighbor, place});
                        old != streams_.end() && old->second > 0)
                        reach(exitOf(neighbor), end);
                });
        }
        return std::nullopt;
    }

    const Network& network_;
    const std::vector<bool>& isSource_;
    const std::vector<bool>& isSink_;
    std::vector<int> room_;
    std::vector<int> through_;
    std::map<std::pair<Vertex, Vertex>, int> streams_; ///< From one place to its neighbour.
    std::vector<End> cameFrom_;                        ///< 0, which is in the frame, for an end not reached.
};

} // namespace

std::optional<Cut> narrowestCut(const Network& network, const std::vector<bool>& isSource,
                                const std::vector<bool>& isSink, const ShuttingCost& costOf,
                                Progress progress)
{
    StreamSearch search(network, isSource, isSink, costOf);
    if (search.hasOpenWay())
        return std::nullopt;
    while (search.addStream())
        progress.checkCancelled();
    return search.cut();
}

} // namespace mazewright
