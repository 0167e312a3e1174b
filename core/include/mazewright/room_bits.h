#pragma once

#include <mazewright/geometry.h>

// How a maze is stored. Not part of the API.
namespace mazewright::detail {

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
    constexpr Edge(Cell cell, Direction side) : Edge(Wall(cell, side)) {}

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

} // namespace mazewright::detail
