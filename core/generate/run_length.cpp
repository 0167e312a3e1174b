#include "core/generate/run_length.h"

#include "core/generate/constraints.h"
#include "core/run/tape_writer.h"
#include "core/solve/survey.h"

#include <numeric>

namespace mazewright {
namespace {

/// About how many steps a random walk needs to cross every island: its rooms times its electrical resistance.
/// That is the sum of 1 / width over the rings round its first room, so a corridor of n rooms takes n * n.
double stepsToCross(Maze open, Rect area, Progress progress)
{
    forEachWallWithin(open.tiling(), open.bounds(), [&](Edge wall) {
        open.setOpen(wall, area.contains(wall.first()) && area.contains(wall.second()) &&
                               open.isInner(wall) && !open.isLocked(wall));
    });
    open.setMarkers({});
    const Network network(open);
    LargeVector<Code> seen(network.vertexCount());
    std::vector<double> widths;
    double steps = 0;
    for (const Cell first : area) {
        if (seen[network.vertexAt(first)] != Code{} || !network.exists(first))
            continue;
        widths.clear();
        flood(network, network.vertexAt(first), seen, progress, [&widths](Vertex, std::uint32_t distance) {
            widths.resize(distance + 1);
            ++widths.back();
        });
        const double resistance = std::transform_reduce(widths.begin(), widths.end(), 0.0, std::plus(),
                                                        [](double width) { return 1 / width; });
        steps += std::reduce(widths.begin(), widths.end()) * resistance;
    }
    return steps;
}

} // namespace

bool isVeryLongRun(const Maze& maze, const GenerateOptions& options, Progress progress)
{
    if (options.generator->pace != Pace::RandomWalk)
        return false;
    // Each of these is some seconds of walking, at about 10 ns a step.
    constexpr int longSide = 2000;
    constexpr double manySteps = 2e8;
    const Rect area = options.area.value_or(maze.bounds()).intersected(maze.bounds());
    const Box box = maze.tiling().boxOf(area);
    if (std::max(box.high.x - box.low.x, box.high.y - box.low.y) > longSide)
        return true;
    return (hasSolidRooms(maze) || hasLocks(maze)) && stepsToCross(maze, area, progress) > manySteps;
}

void refuseIfTooLongToRecord(const Maze& maze, const GenerateOptions& options, Progress progress)
{
    constexpr int pilotSide = 64;
    Maze small = blankMaze(maze.tiling().kind(), {pilotSide, pilotSide});
    const auto rooms = static_cast<double>(maze.tiling().roomCount());
    const auto pilotRooms = static_cast<double>(small.tiling().roomCount());
    if (rooms <= pilotRooms)
        return;
    const Recording pilot = recordGeneration(small, {.generator = options.generator});
    // Bytes for each room or step differ by under a tenth between the pilot and the largest runs.
    const double pilotsThatFit = 1.1 * TapeWriter::maxBytes / static_cast<double>(pilot.tape.size());

    if (options.generator->pace == Pace::RandomWalk) {
        // Its length is a matter of chance. Walking it unrecorded is ten times as quick.
        Maze copy = maze;
        GenerateOptions limited = options;
        limited.mostSteps = static_cast<std::int64_t>(pilotsThatFit * static_cast<double>(pilot.steps));
        generate(copy, limited, progress);
    } else if (rooms > pilotsThatFit * pilotRooms &&
               Constraints::areAbsent(maze, options.area.value_or(maze.bounds()), options.mirror)) {
        TapeWriter::refuseAsTooLong();
    }
}

} // namespace mazewright
