#pragma once

#include <mazewright/board.h>
#include <mazewright/error.h>
#include <mazewright/room_bits.h>

#include <cstdlib>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace mazewright {

/// How a maze was generated.
struct Origin {
    std::string algorithm;
    std::uint64_t seed = 0;
    double braid = 0; ///< The share of dead ends that were opened afterwards.
    bool mirroredLeftRight = false;
    bool mirroredTopBottom = false;
    std::string difficulty; ///< "easy", "medium" or "hard", if one was aimed at.
    double bridges = 0;     ///< The share of rooms that were to be bridges.

    friend bool operator==(const Origin&, const Origin&) = default;
};

class Maze;

/// A view of one room, valid while its maze lives and stays where it is.
class MazeRoom : public Cell {
public:
    MazeRoom(const Maze& maze, Cell cell) : Cell(cell), maze_(&maze) {}

    /// The room through the doorway on that side, or nothing where there is a wall.
    [[nodiscard]] std::optional<MazeRoom> roomTo(Direction side) const;
    [[nodiscard]] std::optional<MazeRoom> roomToNorth() const { return roomTo(Direction::North); }
    [[nodiscard]] std::optional<MazeRoom> roomToSouth() const { return roomTo(Direction::South); }
    [[nodiscard]] std::optional<MazeRoom> roomToEast() const { return roomTo(Direction::East); }
    [[nodiscard]] std::optional<MazeRoom> roomToWest() const { return roomTo(Direction::West); }
    [[nodiscard]] bool visited() const;

private:
    const Maze* maze_;
};

/// Some of the cells beside one cell, clockwise from north.
struct Neighbors {
    Cell centre;
    Directions sides;

    [[nodiscard]] bool empty() const { return sides.empty(); }
    [[nodiscard]] unsigned size() const { return sides.size(); }
    Cell operator[](unsigned index) const { return centre.toward(sides[index]); }
};

/// Rooms with thin walls between them, at one byte a room. Every maze that this header makes has square
/// rooms; the programs also make others, which print(), room() and the functions that go by Direction do not
/// take.
///
/// Functions that take a cell or a wall expect it to be on the board or its border, unless they say that
/// they throw. Where one takes a detail::Edge, give it a Wall, or `{cell, direction}`.
class Maze : public Board {
public:
    static constexpr int maxSide = 4096;

    /// Every wall stands; the start is top left and the goal bottom right. Throws Error past the limits.
    explicit Maze(int numRows = 10, int numCols = 10);
    /// The same on any grid. Not part of the API.
    explicit Maze(std::shared_ptr<const detail::Tiling> tiling);

    /// Throws Error for a place outside the maze.
    [[nodiscard]] MazeRoom room(int row, int col) const;

    /// Opens the wall between two rooms. Throws Error unless they are side by side.
    void connectRooms(Cell first, Cell second)
    {
        if (!contains(first) || !contains(second) ||
            std::abs(first.row - second.row) + std::abs(first.col - second.col) != 1) [[unlikely]]
            refuseToConnect(first, second);
        const detail::Index owner =
            indexOf({std::min(first.row, second.row), std::min(first.col, second.col)});
        setBits(owner, Bits::southOpen << static_cast<unsigned>(first.row == second.row), true);
    }

    /// An open wall with a room on one side only is an entrance or an exit.
    [[nodiscard]] bool isOpen(detail::Edge wall) const { return has(wall.first(), Bits::open[wall.slot()]); }
    void setOpen(detail::Edge wall, bool open)
    {
        setBits(indexOf(wall.first()), Bits::open[wall.slot()], open);
    }
    /// Whether the wall is open and has a room on both sides.
    [[nodiscard]] bool isPassage(detail::Edge wall) const { return isOpen(wall) && isInner(wall); }
    [[nodiscard]] bool isInner(detail::Edge wall) const
    {
        return !isSolid(wall.first()) && !isSolid(wall.second());
    }
    /// Whether there is a room on at least one side. Takes any wall.
    [[nodiscard]] bool hasWall(detail::Edge wall) const
    {
        return isRoom(wall.first()) || isRoom(wall.second());
    }

    /// Generators leave a locked wall as it is, open or closed.
    [[nodiscard]] bool isLocked(detail::Edge wall) const
    {
        return has(wall.first(), Bits::locked[wall.slot()]);
    }
    void setLocked(detail::Edge wall, bool locked)
    {
        setBits(indexOf(wall.first()), Bits::locked[wall.slot()], locked);
    }

    /// Solid rooms are no part of the maze: they give it its shape.
    [[nodiscard]] bool isSolid(Cell cell) const { return has(cell, Bits::solid); }
    /// Also closes and unlocks its walls, if the room changes.
    void setSolid(Cell cell, bool solid);
    /// Whether the cell is on the board and not solid. Takes any cell.
    [[nodiscard]] bool isRoom(Cell cell) const { return contains(cell) && !isSolid(cell); }

    /// A solid room counts as visited.
    [[nodiscard]] bool isVisited(Cell cell) const { return has(cell, Bits::visited); }
    void markVisited(Cell cell)
    {
        detail::Code& code = unjournaledCodes()[cell];
        unvisited_ -= static_cast<int>((static_cast<unsigned>(code) & Bits::visited) == 0);
        code = static_cast<detail::Code>(static_cast<unsigned>(code) | Bits::visited);
    }
    void clearVisited();
    /// Takes constant time.
    [[nodiscard]] std::int64_t countUnvisited() const { return unvisited_; }

    [[nodiscard]] const std::optional<Origin>& origin() const { return origin_; }
    void setOrigin(std::optional<Origin> origin)
    {
        braidShare_ = origin ? origin->braid : 0;
        origin_ = std::move(origin);
    }
    /// The share of dead ends that were opened on purpose. It is known even where no seed makes the maze
    /// again.
    [[nodiscard]] double braidShare() const { return braidShare_; }
    /// For a maze that has changed, so that its seed would give another. The braid share stays.
    void forgetOrigin() { origin_.reset(); }
    /// Also forgets the origin.
    void setBraidShare(double share)
    {
        forgetOrigin();
        braidShare_ = share;
    }

    /// One line of UTF-8, for the top of a printed page.
    [[nodiscard]] const std::string& title() const { return title_; }
    /// Control characters become spaces, and those at the ends go.
    void setTitle(std::string title);

    /// Whether its solution is shown by filling its rooms, as suits one that draws a picture.
    [[nodiscard]] bool fillsAnswer() const { return fillsAnswer_; }
    void setFillsAnswer(bool fills) { fillsAnswer_ = fills; }

    /// How many halls it was to be generated with. With any, four rooms that lie open round one post are part
    /// of a hall, and no loop.
    [[nodiscard]] int hallsWanted() const { return hallsWanted_; }
    void setHallsWanted(int halls) { hallsWanted_ = halls; }

    /// The visited state is working memory, and is not compared.
    friend bool operator==(const Maze& a, const Maze& b);

    [[nodiscard]] Neighbors getUnvisitedNeighbors(Cell cell) const
    {
        const detail::Code* here = &codes()[cell];
        const std::ptrdiff_t stride = codes().lattice().stride();
        const auto visited = [here](std::ptrdiff_t offset) {
            return static_cast<unsigned>(here[offset]) & Bits::visited;
        };
        const unsigned sides = visited(-stride) + 2 * visited(1) + 4 * visited(stride) + 8 * visited(-1);
        return {cell, Directions(~(sides / Bits::visited))};
    }

    /// Carves a new maze round the solid rooms and locked walls. The same seed gives the same maze on every
    /// platform. Throws Error for an unknown algorithm, or one that cannot work round them.
    void generate(std::uint64_t seed, std::string_view algorithm = "backtracker");
    /// With a random seed, which origin() then gives.
    void generate();

    /// Draws the maze with `+`, `-` and `|`.
    void print(std::ostream& out) const;
    /// To standard output.
    void print() const;
    /// Writes a `.maze` file, replacing an old one only once the new one is whole. Throws Error.
    void writeToFile(const std::filesystem::path& file) const;
    /// Reads any known format; a level is converted. Throws Error or ReadError, also for rooms that are not
    /// square.
    static Maze load(const std::filesystem::path& file);

private:
    friend struct detail::BoardAccess;
    using Bits = detail::RoomBits;

    [[noreturn]] static void refuseToConnect(Cell first, Cell second);
    [[nodiscard]] detail::Index indexOf(Cell cell) const { return codes().lattice().index(cell); }
    [[nodiscard]] bool has(Cell cell, unsigned bits) const
    {
        return (static_cast<unsigned>(codes()[cell]) & bits) != 0;
    }
    void setBits(detail::Index index, unsigned bits, bool on)
    {
        const auto old = static_cast<unsigned>(codes()[index]);
        setCode(index, static_cast<detail::Code>((old & ~bits) | (bits * static_cast<unsigned>(on))));
    }

    std::int64_t unvisited_;
    std::optional<Origin> origin_;
    double braidShare_ = 0;
    std::string title_;
    bool fillsAnswer_ = false;
    int hallsWanted_ = 0;
};

} // namespace mazewright
