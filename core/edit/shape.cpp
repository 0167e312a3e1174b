#include "core/edit/shape.h"

#include "core/edit/transform.h"
#include "core/solve/survey.h"

namespace mazewright {

void giveShape(Maze& maze, const std::function<bool(Cell)>& isRoom)
{
    for (const Cell cell : maze.bounds())
        maze.setSolid(cell, !maze.tiling().contains(cell) || !isRoom(cell));

    Maze open = maze;
    setInnerWalls(open, true);
    const Network network(open);
    const Survey islands = survey(network);
    if (islands.places == 0)
        throw Error("the shape has no dark part, so there would be no rooms");

    const auto placeOf = [&maze](Cell room) {
        const Point centre = maze.tiling().centreOf(room);
        return std::pair(centre.y, centre.x);
    };
    Cell top = islands.main.first;
    Cell bottom = top;
    LargeVector<Code> seen(network.vertexCount());
    flood(network, network.vertexAt(top), seen, {}, [&](Vertex vertex, std::uint32_t) {
        top = std::ranges::min(top, network.cellOf(vertex), {}, placeOf);
        bottom = std::ranges::max(bottom, network.cellOf(vertex), {}, placeOf);
    });
    if (!std::ranges::all_of(markedCells(maze.markers()),
                             [&](Cell end) { return seen[network.vertexAt(end)] != Code{}; }))
        maze.setMarkers({.start = top, .goals = {bottom}});
}

Maze outlinedMaze(const TilingKind& kind, const Outline& outline, int side)
{
    Maze maze = blankMaze(kind, outline.sizeFor(side));
    giveShape(maze, [&](Cell room) { return outline.holds(room, side); });
    return maze;
}

std::optional<OutlineFit> outlineOf(const Maze& maze)
{
    for (const Outline& outline : maze.tiling().kind().outlines) {
        int side = 1;
        while (outline.sizeFor(side).rows < maze.size().rows)
            ++side;
        const auto agrees = [&](Cell cell) { return outline.holds(cell, side) == maze.isRoom(cell); };
        if (side > 1 && outline.sizeFor(side) == maze.size() && std::ranges::all_of(maze.bounds(), agrees))
            return OutlineFit{&outline, side};
    }
    return std::nullopt;
}

Maze reoutlined(const Design& maze, OutlineFit fit)
{
    Maze result = asMaze(resized(maze, fit.outline->sizeFor(fit.side), {}));
    result.setMarkers(result.tiling().usualEnds());
    giveShape(result, [fit](Cell room) { return fit.outline->holds(room, fit.side); });
    return result;
}

} // namespace mazewright
