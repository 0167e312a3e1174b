#include "core/edit/dead_ends.h"

#include "core/model/halls.h"
#include "core/model/random.h"
#include "core/solve/network.h"

#include <cmath>

namespace mazewright {
namespace {

std::vector<Cell> deadEndsIn(const Network& network, Rect area)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(area, std::back_inserter(cells),
                         [&](Cell cell) { return network.degree(network.vertexAt(cell)) == 1; });
    return cells;
}

/// The wall is closed, and stays so.
bool wouldMakeHall(Maze& maze, Edge wall)
{
    if (!wantsHalls(maze))
        return false;
    maze.setOpen(wall, true);
    const Cell beside =
        wall.first().toward(wall.first().row == wall.second().row ? Direction::North : Direction::West);
    const bool makesOne = isHallPost(maze, wall.first()) || isHallPost(maze, beside);
    maze.setOpen(wall, false);
    return makesOne;
}

} // namespace

void braid(Maze& maze, const BraidOptions& options, Progress progress)
{
    const Rect area = options.area.value_or(maze.bounds()).intersected(maze.bounds());
    std::vector<Cell> deadEnds = deadEndsIn(Network(maze), area);
    Grid<Code> remains(maze.size());
    for (const Cell room : deadEnds)
        remains[room] = Code{1};
    const auto isDeadEnd = [&remains](Cell room) { return remains[room] != Code{}; };
    const auto canOpen = [&maze](Edge wall) {
        return maze.isInner(wall) && !maze.isLocked(wall) && !maze.isOpen(wall);
    };

    const Tiling& tiling = maze.tiling();
    Random random(options.seed);
    random.shuffle(deadEnds);
    std::int64_t wanted = std::llround(options.share * static_cast<double>(deadEnds.size()));
    for (const Cell room : deadEnds) {
        progress.checkCancelled();
        if (wanted <= 0 || !isDeadEnd(room))
            continue;
        Sides sides = tiling.sidesOf(room).where([&](Side side) {
            return area.contains(tiling.across(room, side)) && canOpen(tiling.wallAt(room, side));
        });
        const Sides makingNoHall =
            sides.where([&](Side side) { return !wouldMakeHall(maze, tiling.wallAt(room, side)); });
        sides = makingNoHall.empty() ? sides : makingNoHall;
        const Sides mendingTwo =
            sides.where([&](Side side) { return wanted > 1 && isDeadEnd(tiling.across(room, side)); });
        if (sides.empty())
            continue;
        const Edge wall = tiling.wallAt(room, random.pick(mendingTwo.empty() ? sides : mendingTwo));
        for (const Edge image : options.mirror.images(wall, maze.tiling())) {
            if (!canOpen(image))
                continue;
            maze.setOpen(image, true);
            maze.setBraidShare(options.share);
            for (const Cell end : {image.first(), image.second()})
                wanted -= static_cast<int>(std::exchange(remains[end], Code{}));
        }
    }
}

std::size_t pairDeadEnds(Design& design, Rect area, Progress progress)
{
    Board& board = boardOf(design);
    std::vector<Cell> deadEnds = deadEndsIn(Network(design, progress), area.intersected(board.bounds()));
    std::vector<Cell> marked = markedCells(board.markers());
    std::ranges::sort(marked);
    std::erase_if(deadEnds, [&marked](Cell cell) { return std::ranges::binary_search(marked, cell); });

    Markers markers = board.markers();
    const std::size_t pairs = deadEnds.size() / 2;
    for (std::size_t pair = 0; pair < pairs; ++pair)
        markers.portals.push_back({deadEnds[pair], deadEnds[pair + pairs]});
    board.setMarkers(std::move(markers));
    return pairs;
}

} // namespace mazewright
