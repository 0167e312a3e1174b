#include "core/check/analysis.h"

#include "core/check/checks.h"
#include "core/model/halls.h"
#include "core/solve/key_ways.h"

namespace mazewright {
namespace {

void addShades(DesignView design, const Network& network, Overlays overlays, Progress progress,
               Analysis& analysis)
{
    const Route& route = analysis.route;
    if (overlays.keys && hasDoors(design)) {
        KeyShades keys = keyShadesOf(asLevel(design), network, route, Shade::distanceMask, progress);
        analysis.shades = std::move(keys.shades);
        analysis.keyStages = std::move(keys.stages);
    } else if (overlays.distances && route.start) {
        analysis.shades = distanceShades(network, *route.start, Shade::distanceMask, progress);
    }
    if (!overlays.deadEnds)
        return;
    if (analysis.shades.empty())
        analysis.shades = Grid<Code>(network.lattice().size());
    for (Vertex vertex = 0; vertex < network.lattice().count(); ++vertex) {
        const unsigned mark = network.degree(vertex) == 1 ? Shade::deadEnd : 0;
        analysis.shades[vertex] = static_cast<Code>(static_cast<unsigned>(analysis.shades[vertex]) | mark);
    }
}

std::int64_t countOpenSquares(const Network& network)
{
    std::int64_t count = 0;
    const Size size = network.lattice().size();
    for (const Cell cell : Rect{0, 0, size.rows - 1, size.cols - 1}) {
        const Directions here = network.exits(network.vertexAt(cell));
        if (here.contains(Direction::East) && here.contains(Direction::South)) {
            const Directions across = network.exits(network.vertexAt(cell + Cell{1, 1}));
            count += static_cast<int>(across.contains(Direction::West) && across.contains(Direction::North));
        }
    }
    return count;
}

} // namespace

Analysis analyse(DesignView design, const Rules& rules, Overlays overlays, Progress progress)
{
    const Network network(design, progress);
    Analysis analysis;
    analysis.route = routeOf(design);
    analysis.survey = survey(network, boardOf(design).markers().start, progress);
    analysis.solution = solveWithKeys(design, network, analysis.route, progress);
    if (const Maze* maze = mazeIn(design)) {
        const HallCount halls = countHalls(*maze);
        analysis.halls = halls.halls;
        analysis.survey.loops -= halls.loops;
    }

    if (isMaze(design) && !analysis.solution.path.empty()) {
        analysis.effort = GreedyWalker(network, analysis.route).effort(progress);
        analysis.decoys = decoysAlong(network, analysis.solution.path);
    }
    const Level* level = levelIn(design);
    if (level != nullptr) {
        analysis.tiles = countTiles(*level);
        analysis.openSquares = level->dialect().hasPaths() ? 0 : countOpenSquares(network);
    }

    ProblemList problems;
    const Findings findings{design, network, analysis, rules, progress};
    checkMarkers(findings, problems);
    if (pacmanLevelIn(design) != nullptr)
        checkCorridors(*level, findings, problems);
    else
        checkRegions(findings, problems);
    if (level != nullptr && !level->dialect().hasPaths()) {
        checkItems(*level, findings, problems);
        checkDoors(*level, findings, problems);
    }
    if (rules.checkMore != nullptr)
        rules.checkMore(findings, problems);
    analysis.problems = std::move(problems).finish();

    addShades(design, network, overlays, progress, analysis);
    return analysis;
}

} // namespace mazewright
