#include "core/check/analysis.h"

#include "core/check/checks.h"

namespace mazewright {
namespace {

Grid<Code> shadesFor(const Network& network, const Route& route, Overlays overlays, Progress progress)
{
    if (!overlays.distances && !overlays.deadEnds)
        return {};
    Grid<Code> shades = overlays.distances && route.start
                            ? distanceShades(network, *route.start, Shade::distanceMask, progress)
                            : Grid<Code>(network.lattice().size());
    if (!overlays.deadEnds)
        return shades;
    for (Vertex vertex = 0; vertex < network.lattice().count(); ++vertex) {
        const unsigned mark = network.degree(vertex) == 1 ? Shade::deadEnd : 0;
        shades[vertex] = static_cast<Code>(static_cast<unsigned>(shades[vertex]) | mark);
    }
    return shades;
}

} // namespace

Analysis analyse(DesignView design, const Rules& rules, Overlays overlays, Progress progress)
{
    const Network network(design, progress);
    Analysis analysis;
    analysis.route = routeOf(design);
    analysis.survey = survey(network, boardOf(design).markers().start, progress);
    analysis.solution = solve(network, analysis.route, *solvers().front(), progress);

    if (isMaze(design) && !analysis.solution.path.empty()) {
        analysis.effort = GreedyWalker(network, analysis.route).effort(progress);
        analysis.decoys = decoysAlong(network, analysis.solution.path);
    }
    const Level* level = levelIn(design);
    if (level != nullptr)
        analysis.tiles = countTiles(*level);

    ProblemList problems;
    const Findings findings{design, network, analysis, rules, progress};
    checkMarkers(findings, problems);
    if (pacmanLevelIn(design) != nullptr)
        checkCorridors(*level, findings, problems);
    else
        checkRegions(findings, problems);
    if (level != nullptr && !level->dialect().hasPaths())
        checkItems(*level, findings, problems);
    if (rules.checkMore != nullptr)
        rules.checkMore(findings, problems);
    analysis.problems = std::move(problems).finish();

    analysis.shades = shadesFor(network, analysis.route, overlays, progress);
    return analysis;
}

} // namespace mazewright
