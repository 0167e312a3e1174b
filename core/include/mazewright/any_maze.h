#pragma once

#include <mazewright/board.h>

#include <string>

namespace mazewright {

/// How a maze was generated.
struct Origin {
    std::string algorithm;
    std::uint64_t seed = 0;
    double braid = 0; ///< The share of dead ends that were opened afterwards.
    bool mirroredLeftRight = false;
    bool mirroredTopBottom = false;
    std::string difficulty; ///< "easy", "medium" or "hard", if one was aimed at.

    friend bool operator==(const Origin&, const Origin&) = default;
};

namespace detail {

/// The bits of a room's byte. Each wall belongs to one of its two cells, and a cell has at most three. On a
/// square grid a cell has those to its south and east.
struct RoomBits {
    static constexpr unsigned southOpen = 1;
    static constexpr unsigned eastOpen = 2;
    static constexpr unsigned southLocked = 4;
    static constexpr unsigned eastLocked = 8;
    static constexpr unsigned solid = 16;
    static constexpr unsigned visited = 32;
    static constexpr unsigned thirdOpen = 64;
    static constexpr unsigned thirdLocked = 128;

    static constexpr std::array open{southOpen, eastOpen, thirdOpen};
    static constexpr std::array locked{southLocked, eastLocked, thirdLocked};
};

/// A wall on any grid. It has the same value whichever of its cells names it.
class Edge {
public:
    constexpr Edge(Cell owner, Cell other, unsigned slot) : first_(owner), second_(other), slot_(slot) {}
    constexpr Edge(Wall wall) : Edge(wall.first(), wall.second(), wall.isHorizontal() ? 0 : 1) {}

    /// The cell whose byte holds it.
    [[nodiscard]] constexpr Cell first() const { return first_; }
    [[nodiscard]] constexpr Cell second() const { return second_; }
    /// Which of that cell's three walls it is.
    [[nodiscard]] constexpr unsigned slot() const { return slot_; }

    friend constexpr auto operator<=>(const Edge&, const Edge&) = default;

private:
    Cell first_;
    Cell second_;
    unsigned slot_;
};

/// What mazes on all grids have in common. Its public members are part of the API as members of Maze.
class AnyMaze : public Board {
public:
    /// An open wall with a room on one side only is an entrance or an exit.
    [[nodiscard]] bool isOpen(Edge wall) const { return has(wall.first(), Bits::open[wall.slot()]); }
    void setOpen(Edge wall, bool open) { setBits(indexOf(wall.first()), Bits::open[wall.slot()], open); }
    /// Whether the wall is open and has a room on both sides.
    [[nodiscard]] bool isPassage(Edge wall) const { return isOpen(wall) && isInner(wall); }
    [[nodiscard]] bool isInner(Edge wall) const { return !isSolid(wall.first()) && !isSolid(wall.second()); }
    /// Whether there is a room on at least one side. Takes any wall.
    [[nodiscard]] bool hasWall(Edge wall) const { return isRoom(wall.first()) || isRoom(wall.second()); }

    /// Generators leave a locked wall as it is, open or closed.
    [[nodiscard]] bool isLocked(Edge wall) const { return has(wall.first(), Bits::locked[wall.slot()]); }
    void setLocked(Edge wall, bool locked)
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
        Code& code = unjournaledCodes()[cell];
        unvisited_ -= static_cast<int>((static_cast<unsigned>(code) & Bits::visited) == 0);
        code = static_cast<Code>(static_cast<unsigned>(code) | Bits::visited);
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
    /// Forgets the origin, whose seed would give another maze.
    void setBraidShare(double share)
    {
        origin_.reset();
        braidShare_ = share;
    }

    /// One line of UTF-8, for the top of a printed page.
    [[nodiscard]] const std::string& title() const { return title_; }
    /// Control characters become spaces, and those at the ends go.
    void setTitle(std::string title);

    /// The visited state is working memory, and is not compared.
    friend bool operator==(const AnyMaze& a, const AnyMaze& b);

protected:
    using Bits = RoomBits;

    /// Every wall stands, and the start and the goal are where they usually are on that tiling.
    explicit AnyMaze(std::shared_ptr<const Tiling> tiling);
    AnyMaze(const AnyMaze&) = default;
    AnyMaze(AnyMaze&&) = default;
    AnyMaze& operator=(const AnyMaze&) = default;
    AnyMaze& operator=(AnyMaze&&) = default;
    ~AnyMaze() = default;

    [[nodiscard]] Index indexOf(Cell cell) const { return codes().lattice().index(cell); }
    [[nodiscard]] bool has(Cell cell, unsigned bits) const
    {
        return (static_cast<unsigned>(codes()[cell]) & bits) != 0;
    }
    void setBits(Index index, unsigned bits, bool on)
    {
        const auto old = static_cast<unsigned>(codes()[index]);
        setCode(index, static_cast<Code>((old & ~bits) | (bits * static_cast<unsigned>(on))));
    }

private:
    friend struct BoardAccess;

    std::int64_t unvisited_;
    std::optional<Origin> origin_;
    double braidShare_ = 0;
    std::string title_;
};

} // namespace detail
} // namespace mazewright
