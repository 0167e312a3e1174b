#pragma once

#include <mazewright/any_maze.h>
#include <mazewright/error.h>

#include <cstdlib>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace mazewright {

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

/// Square rooms with thin walls between them, at one byte a room. Solid rooms, the visited state and the
/// origin are in any_maze.h.
///
/// Functions that take a cell or a wall expect it to be on the board or its border, unless they say that
/// they throw.
class Maze : public detail::AnyMaze {
public:
    static constexpr int maxSide = 4096;

    /// Every wall stands; the start is top left and the goal bottom right. Throws Error past the limits.
    explicit Maze(int numRows = 10, int numCols = 10);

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
    [[nodiscard]] bool isOpen(Wall wall) const { return AnyMaze::isOpen(wall); }
    void setOpen(Wall wall, bool open) { AnyMaze::setOpen(wall, open); }
    /// Whether the wall is open and has a room on both sides.
    [[nodiscard]] bool isPassage(Wall wall) const { return AnyMaze::isPassage(wall); }
    [[nodiscard]] bool isInner(Wall wall) const { return AnyMaze::isInner(wall); }
    /// Whether there is a room on at least one side. Takes any wall.
    [[nodiscard]] bool hasWall(Wall wall) const { return AnyMaze::hasWall(wall); }

    /// Generators leave a locked wall as it is, open or closed.
    [[nodiscard]] bool isLocked(Wall wall) const { return AnyMaze::isLocked(wall); }
    void setLocked(Wall wall, bool locked) { AnyMaze::setLocked(wall, locked); }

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
    [[noreturn]] static void refuseToConnect(Cell first, Cell second);
};

} // namespace mazewright
