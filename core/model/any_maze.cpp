#include "core/model/board_access.h"
#include "core/model/design.h"

namespace mazewright {
namespace {

bool anyRoomHas(const AnyMaze& maze, unsigned bits)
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

namespace detail {

AnyMaze::AnyMaze(std::shared_ptr<const Tiling> tiling)
    : Board(std::move(tiling), Code{}, Code{Bits::solid | Bits::visited}),
      unvisited_(this->tiling().roomCount())
{
    setMarkers(this->tiling().usualEnds());
}

void AnyMaze::setSolid(Cell cell, bool solid)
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

void AnyMaze::clearVisited()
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

void AnyMaze::setTitle(std::string title)
{
    std::ranges::replace_if(
        title, [](unsigned char letter) { return letter < ' ' || letter == '\x7F'; }, ' ');
    title.erase(title.find_last_not_of(' ') + 1);
    title_ = title.erase(0, title.find_first_not_of(' '));
}

bool operator==(const AnyMaze& a, const AnyMaze& b)
{
    const auto sameRoom = [](Code x, Code y) {
        return ((static_cast<unsigned>(x) ^ static_cast<unsigned>(y)) & ~RoomBits::visited) == 0;
    };
    return &a.tiling().kind() == &b.tiling().kind() && a.size() == b.size() && a.origin_ == b.origin_ &&
           a.braidShare_ == b.braidShare_ && a.title_ == b.title_ && a.markers() == b.markers() &&
           std::equal(a.codes().begin(), a.codes().end(), b.codes().begin(), sameRoom);
}

} // namespace detail

Design blankMaze(const TilingKind& kind, Size size)
{
    if (&kind == &square_tiling::entry)
        return Maze(size.rows, size.cols);
    return TiledMaze(makeTiling(kind, size));
}

Design designOf(const AnyMaze& maze)
{
    if (maze.tiling().isSquare())
        return static_cast<const Maze&>(maze);
    return static_cast<const TiledMaze&>(maze);
}

void setInnerWalls(AnyMaze& maze, bool open)
{
    forEachWallWithin(maze.tiling(), maze.bounds(),
                      [&](Edge wall) { maze.setOpen(wall, open && maze.isInner(wall)); });
}

std::int64_t countRooms(const AnyMaze& maze)
{
    return std::ranges::count_if(maze.bounds(), [&maze](Cell cell) { return !maze.isSolid(cell); });
}

bool hasSolidRooms(const AnyMaze& maze)
{
    return anyRoomHas(maze, detail::RoomBits::solid);
}

bool hasLocks(const AnyMaze& maze)
{
    using Bits = detail::RoomBits;
    return anyRoomHas(maze, Bits::southLocked | Bits::eastLocked | Bits::thirdLocked);
}

} // namespace mazewright
