#include "core/edit/shape.h"

#include "core/edit/transform.h"
#include "core/solve/survey.h"

namespace mazewright {

void giveShape(Design& blank, const std::function<bool(Cell)>& isRoom)
{
    AnyMaze& maze = editableMaze(blank);
    for (const Cell cell : maze.bounds())
        maze.setSolid(cell, !maze.tiling().contains(cell) || !isRoom(cell));

    Design open = blank;
    forEachWallWithin(maze.tiling(), maze.bounds(), [&maze, &opened = editableMaze(open)](Edge wall) {
        opened.setOpen(wall, maze.isInner(wall));
    });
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

Design outlinedMaze(const TilingKind& kind, const Outline& outline, int side)
{
    Design design = blankMaze(kind, outline.sizeFor(side));
    giveShape(design, [&](Cell room) { return outline.holds(room, side); });
    return design;
}

std::optional<OutlineFit> outlineOf(const AnyMaze& maze)
{
    for (const Outline& outline : maze.tiling().kind().outlines) {
        int side = 1;
        while (outline.sizeFor(side).rows < maze.size().rows)
            ++side;
        bool fits = side > 1 && outline.sizeFor(side) == maze.size();
        for (Cell cell; fits && maze.contains(cell); cell = maze.bounds().after(cell))
            fits = outline.holds(cell, side) == maze.isRoom(cell);
        if (fits)
            return OutlineFit{&outline, side};
    }
    return std::nullopt;
}

Design reoutlined(const Design& maze, OutlineFit fit)
{
    Design result = resized(maze, fit.outline->sizeFor(fit.side), {});
    editableMaze(result).setMarkers(tilingOf(result).usualEnds());
    giveShape(result, [fit](Cell room) { return fit.outline->holds(room, fit.side); });
    return result;
}

} // namespace mazewright
