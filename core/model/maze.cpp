#include "core/model/board_access.h"
#include "core/model/design.h"
#include "core/model/words.h"

#include <mazewright/maze.h>

namespace mazewright {

std::optional<MazeRoom> MazeRoom::roomTo(Direction side) const
{
    if (!maze_->isPassage({*this, side}))
        return std::nullopt;
    return MazeRoom(*maze_, toward(side));
}

bool MazeRoom::visited() const
{
    return maze_->isVisited(*this);
}

Maze::Maze(int numRows, int numCols) : AnyMaze(makeTiling(square_tiling::entry, {numRows, numCols})) {}

MazeRoom Maze::room(int row, int col) const
{
    if (!contains({row, col}))
        throw Error(concat("there is no room ", Cell{row, col}, " in a maze of ", size()));
    return {*this, {row, col}};
}

void Maze::refuseToConnect(Cell first, Cell second)
{
    throw Error(concat(first, " and ", second, " are not rooms side by side"));
}

void setInnerWalls(Maze& maze, bool open)
{
    using Bits = detail::RoomBits;
    const auto set = [open](Code& code, unsigned bits) {
        code = static_cast<Code>((static_cast<unsigned>(code) & ~bits) | (open ? bits : 0));
    };
    const auto [rows, cols] = maze.size();
    for (int row = 0; row < rows; ++row) {
        const unsigned south = row + 1 < rows ? Bits::southOpen : 0;
        const std::span codes(BoardAccess::codes(maze).row(row), static_cast<std::size_t>(cols));
        for (Code& code : codes.first(codes.size() - 1))
            set(code, south | Bits::eastOpen);
        set(codes.back(), south);
    }
}

} // namespace mazewright
