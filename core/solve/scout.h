#pragma once

#include "core/solve/network.h"

#include <span>

namespace mazewright {

/// Searches a network breadth first, again and again. Each search costs only as much as it covers.
class Scout {
public:
    enum class Step : std::uint8_t { GoOn, TurnBack, Stop };

    Scout(const Network& network, Progress progress)
        : network_(network), progress_(progress), cameFrom_(network.vertexCount())
    {
    }

    /// Asks `arrive(vertex, moves)` what to do at each place that it comes to, nearest first and `sources`
    /// before all. Returns where that said to stop.
    template <class Arrive>
    std::optional<Vertex> search(std::span<const Vertex> sources, const Arrive& arrive)
    {
        for (const Vertex vertex : found_)
            cameFrom_[vertex] = 0;
        found_.assign(sources.begin(), sources.end());
        for (const Vertex source : sources)
            cameFrom_[source] = source;

        std::int64_t moves = 0;
        for (std::size_t next = 0, ringEnd = found_.size(); next < found_.size(); ++next) {
            if (next == ringEnd) {
                progress_.checkCancelled();
                ringEnd = found_.size();
                ++moves;
            }
            const Vertex vertex = found_[next];
            const Step step = arrive(vertex, moves);
            if (step == Step::Stop)
                return vertex;
            if (step == Step::GoOn)
                network_.forEachUnmarkedNeighbor(vertex, cameFrom_, [&](Vertex neighbor) {
                    cameFrom_[neighbor] = vertex;
                    found_.push_back(neighbor);
                });
        }
        return std::nullopt;
    }

    /// On the way by which the last search came there. For a source, itself.
    [[nodiscard]] Vertex placeBefore(Vertex vertex) const { return cameFrom_[vertex]; }

    /// To a place that the last search came to, without the source that it set out from.
    [[nodiscard]] std::vector<Vertex> wayTo(Vertex end) const
    {
        std::vector<Vertex> way;
        for (; cameFrom_[end] != end; end = cameFrom_[end])
            way.push_back(end);
        std::ranges::reverse(way);
        return way;
    }

private:
    const Network& network_;
    Progress progress_;
    LargeVector<Vertex> cameFrom_; ///< 0, which is in the frame, where the search has not been.
    std::vector<Vertex> found_;
};

} // namespace mazewright
