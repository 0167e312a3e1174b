#include "core/solve/search.h"

#include "core/solve/key_ways.h"

namespace mazewright {

Search::Search(const Network& searched, const Route& route, Recorder recorder, Progress progress,
               std::span<const Cell> chosen)
    : network(searched),
      start(searched.vertexAt(route.start.value())),
      isGoal_(searched.vertexCount()),
      recorder_(recorder),
      progress_(progress)
{
    for (const Cell goal : route.goals) {
        if (!network.exists(goal))
            continue;
        goals_.push_back(goal);
        isGoal_[network.vertexAt(goal)] = true;
    }
    turns_.assign(chosen.empty() ? 0 : network.vertexCount(), noTurn);
    for (std::uint32_t turn = 0; turn < chosen.size(); ++turn)
        turns_[network.vertexAt(chosen[turn])] = turn;
}

Solution Search::shortestPath() const
{
    return solve(network, {network.cellOf(start), goals_}, *solvers().front(), progress_);
}

Solution Search::solvedBy(const std::vector<Vertex>& path) const
{
    Solution solution{Outcome::Solved};
    solution.path.reserve(path.size());
    for (const Vertex vertex : path)
        solution.path.push_back(network.cellOf(vertex));
    return solution;
}

std::vector<Cell> shortestWay(DesignView design, Progress progress)
{
    return solveWithKeys(design, Network(design, progress), routeOf(design), progress).path;
}

Solution solve(const Network& network, const Route& route, const Solver& solver, Progress progress)
{
    if (!route.start || !network.exists(*route.start))
        return {};
    Search search(network, route, {}, progress);
    return solver.solve(search);
}

Recording recordSolving(const Network& network, const Route& route, const Solver& solver, Progress progress,
                        std::span<const Cell> chosen)
{
    requireStart(network, route.start);
    std::int64_t cells = 0;
    for (Vertex vertex = 0; vertex < network.lattice().count(); ++vertex)
        cells += static_cast<int>(network.exists(vertex));

    TapeWriter writer(solver, network.tiling(), cells);
    Search search(network, route, Recorder(writer), progress, chosen);
    return std::move(writer).finish(solver.solve(search).path);
}

} // namespace mazewright
