#include "core/edit/shape.h"

#include "core/solve/survey.h"

namespace mazewright {

Maze shapedMaze(Size size, const std::function<bool(Cell)>& isRoom)
{
    Maze maze(size.rows, size.cols);
    for (const Cell cell : maze.bounds())
        maze.setSolid(cell, !isRoom(cell));

    Maze open = maze;
    forEachWallWithin(open.bounds(), [&open](Wall wall) { open.setOpen(wall, open.isInner(wall)); });
    const Network network(open);
    const Survey islands = survey(network);
    if (islands.places == 0)
        throw Error("the shape has no dark part, so there would be no rooms");
    Vertex last = 0;
    LargeVector<Code> seen(network.vertexCount());
    flood(network, network.vertexAt(islands.main.first), seen, {},
          [&last](Vertex vertex, std::uint32_t) { last = std::max(last, vertex); });
    maze.setMarkers({.start = islands.main.first, .goals = {network.cellOf(last)}});
    return maze;
}

} // namespace mazewright
