#include "core/model/board_access.h"
#include "core/model/design.h"
#include "core/model/words.h"

namespace mazewright {

namespace {

bool anyRoomHas(const Maze& maze, unsigned bits)
{
    unsigned found = 0;
    for (int row = 0; row < maze.numRows(); ++row) {
        for (const Code code : std::span(BoardAccess::codes(maze).row(row),
                                         static_cast<std::size_t>(maze.tiling().lengthOfRow(row))))
            found |= static_cast<unsigned>(code);
    }
    return (found & bits) != 0;
}

} // namespace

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

Maze::Maze(int numRows, int numCols) : Maze(makeTiling(square_tiling::entry, {numRows, numCols})) {}

Maze::Maze(std::shared_ptr<const Tiling> tiling)
    : Board(std::move(tiling), Code{}, Code{Bits::solid | Bits::visited}),
      unvisited_(this->tiling().roomCount())
{
    setMarkers(this->tiling().usualEnds());
}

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

void Maze::setSolid(Cell cell, bool solid)
{
    if (isSolid(cell) == solid || !tiling().contains(cell))
        return;
    unvisited_ += static_cast<int>(isVisited(cell)) - static_cast<int>(solid);
    setBits(indexOf(cell), Bits::solid | Bits::visited, solid);
    for (const Side side : tiling().sidesOf(cell)) {
        const Edge wall = tiling().wallAt(cell, side);
        setBits(indexOf(wall.first()), Bits::open[wall.slot()] | Bits::locked[wall.slot()], false);
    }
}

void Maze::clearVisited()
{
    static_assert(Bits::visited == 2 * Bits::solid);
    // A square room has no third wall, and lends those bits to generators.
    const unsigned lasting = tiling().isSquare() ? Bits::visited - 1 : ~Bits::visited;
    Index rooms = 0;
    for (Code& code : unjournaledCodes()) {
        const unsigned solid = static_cast<unsigned>(code) & Bits::solid;
        code = static_cast<Code>((static_cast<unsigned>(code) & lasting) | (2 * solid));
        rooms += static_cast<Index>(solid == 0);
    }
    unvisited_ = rooms;
}

void Maze::setTitle(std::string title)
{
    std::ranges::replace_if(
        title, [](unsigned char letter) { return letter < ' ' || letter == '\x7F'; }, ' ');
    title.erase(title.find_last_not_of(' ') + 1);
    title_ = title.erase(0, title.find_first_not_of(' '));
}

bool operator==(const Maze& a, const Maze& b)
{
    const auto sameRoom = [](Code x, Code y) {
        return ((static_cast<unsigned>(x) ^ static_cast<unsigned>(y)) & ~Maze::Bits::visited) == 0;
    };
    return &a.tiling().kind() == &b.tiling().kind() && a.size() == b.size() && a.origin_ == b.origin_ &&
           a.braidShare_ == b.braidShare_ && a.title_ == b.title_ && a.fillsAnswer_ == b.fillsAnswer_ &&
           a.hallsWanted_ == b.hallsWanted_ && a.markers() == b.markers() &&
           std::ranges::equal(a.tiling().outlineRings(), b.tiling().outlineRings()) &&
           std::equal(a.codes().begin(), a.codes().end(), b.codes().begin(), sameRoom);
}

std::int64_t countRooms(const Maze& maze)
{
    return std::ranges::count_if(maze.bounds(), [&maze](Cell cell) { return !maze.isSolid(cell); });
}

bool hasSolidRooms(const Maze& maze)
{
    return anyRoomHas(maze, detail::RoomBits::solid);
}

bool hasLocks(const Maze& maze)
{
    using Bits = detail::RoomBits;
    return anyRoomHas(maze, Bits::southLocked | Bits::eastLocked | Bits::thirdLocked);
}

void setInnerWalls(Maze& maze, bool open)
{
    if (!maze.tiling().isSquare() || hasSolidRooms(maze)) {
        forEachWallWithin(maze.tiling(), maze.bounds(),
                          [&](Edge wall) { maze.setOpen(wall, open && maze.isInner(wall)); });
        return;
    }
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
