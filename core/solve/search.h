#pragma once

#include "core/run/recorder.h"
#include "core/solve/solver.h"

namespace mazewright {

/// All that a solver works with: the network, the two ends, and a recorder to report to.
class Search {
public:
    Search(const Network& searched, const Route& route, Recorder recorder, Progress progress,
           std::span<const Cell> chosen = {});

    const Network& network;
    const Vertex start;

    [[nodiscard]] bool isGoal(Vertex vertex) const { return isGoal_[vertex]; }
    [[nodiscard]] const std::vector<Cell>& goals() const { return goals_; }

    /// Of rooms that are equally good, that with the earliest turn is taken. Only a person's choices have
    /// turns.
    [[nodiscard]] std::uint32_t turnOf(Vertex vertex) const
    {
        return turns_.empty() ? noTurn : turns_[vertex];
    }

    void begin() const { recorder_.begin(network.cellOf(start)); }
    void visit(Vertex vertex) const { report<&Recorder::visit>(vertex); }
    void push(Vertex vertex) const { report<&Recorder::push>(vertex); }
    void remove(Vertex vertex) const { report<&Recorder::remove>(vertex); }
    void pop() const { recorder_.pop(); }
    void dequeue() const { recorder_.dequeue(); }

    void score(Vertex vertex, std::uint32_t cost, std::uint32_t rest = 0) const
    {
        if (recorder_.isOn()) [[unlikely]]
            recorder_.score(network.cellOf(vertex), cost, rest);
    }

    /// Marks as candidates the neighbours of `vertex` that `accepts` says yes to.
    template <class Accepts>
    void look(Vertex vertex, Accepts accepts) const
    {
        if (!recorder_.isOn()) [[likely]]
            return;
        const Sides candidates = network.openSides(vertex).where(
            [&](Side side) { return accepts(network.through(vertex, side)); });
        recorder_.look(network.cellOf(vertex), candidates);
    }

    void endStep(const StepKind& kind, Vertex vertex)
    {
        if (recorder_.isOn()) [[unlikely]]
            recorder_.endStep(kind, network.cellOf(vertex));
        progress_.tick(++steps_, network.vertexCount());
    }

    /// Found without recording.
    [[nodiscard]] Solution shortestPath() const;
    [[nodiscard]] Solution solvedBy(const std::vector<Vertex>& path) const;

    /// Follows `isBefore(vertex, neighbor)` from a goal back to the start.
    template <class IsBefore>
    [[nodiscard]] Solution traceBack(Vertex goal, IsBefore isBefore) const
    {
        std::vector<Vertex> path{goal};
        while (path.back() != start) {
            const Vertex vertex = path.back();
            Vertex previous = vertex;
            network.forEachNeighbor(vertex, [&](Vertex neighbor) {
                previous = isBefore(vertex, neighbor) ? neighbor : previous;
            });
            path.push_back(previous);
        }
        std::ranges::reverse(path);
        return solvedBy(path);
    }

private:
    template <auto Report>
    void report(Vertex vertex) const
    {
        if (recorder_.isOn()) [[unlikely]]
            (recorder_.*Report)(network.cellOf(vertex));
    }

    static constexpr std::uint32_t noTurn = ~0U;

    std::vector<Cell> goals_;
    std::vector<std::uint32_t> turns_;
    std::vector<bool> isGoal_;
    Recorder recorder_;
    Progress progress_;
    std::int64_t steps_ = 0;
};

} // namespace mazewright
