#pragma once

#include "core/generate/generator_context.h"

namespace mazewright {

/// The context on a square grid, where a neighbour is an offset away. Saved seeds depend on how it draws.
class SquareContext : public GeneratorContext {
public:
    using GeneratorContext::GeneratorContext;

    [[nodiscard]] static Cell across(Cell room, Side side)
    {
        return room.toward(static_cast<Direction>(side.number));
    }
    [[nodiscard]] Index across(Index room, Side side) const
    {
        return room + latticeOf(maze).offsets()[side.number];
    }

    [[nodiscard]] bool canCarve(Cell room, Direction side) const
    {
        return constraints() != nullptr ? constraints()->carvableSides(room).contains(side)
                                        : maze.contains(room.toward(side));
    }

    [[nodiscard]] Neighbors neighbors(Cell room) const
    {
        if (constraints() != nullptr) [[unlikely]]
            return {room, Directions(constraints()->carvableSides(room).bits())};
        const auto bit = [](bool on, Direction side) {
            return static_cast<unsigned>(on) * Directions::bit(side);
        };
        return {room, Directions(bit(room.row > 0, Direction::North) |
                                 bit(room.col + 1 < maze.numCols(), Direction::East) |
                                 bit(room.row + 1 < maze.numRows(), Direction::South) |
                                 bit(room.col > 0, Direction::West))};
    }

    [[nodiscard]] Neighbors unvisitedNeighbors(Cell room) const
    {
        Neighbors found = maze.getUnvisitedNeighbors(room);
        if (constraints() != nullptr) [[unlikely]]
            found.sides = Directions(found.sides.bits() & constraints()->carvableSides(room).bits());
        return found;
    }

    /// The unvisited neighbours that this has not returned before. It keeps its note in the rooms' own bytes,
    /// which are in the cache already; release() takes it out again.
    Neighbors claimNeighbors(Cell room)
    {
        const Neighbors unvisited = unvisitedNeighbors(room);
        Grid<Code>& codes = BoardAccess::codes(maze);
        unsigned fresh = 0;
        for (const Direction side : allDirections) {
            Code& code = codes[room.toward(side)];
            const unsigned claim = static_cast<unsigned>(unvisited.sides.contains(side)) * claimedBit;
            fresh |=
                static_cast<unsigned>((claim & ~static_cast<unsigned>(code)) != 0) * Directions::bit(side);
            code = static_cast<Code>(static_cast<unsigned>(code) | claim);
        }
        return {room, Directions(fresh)};
    }

    void release(Cell room)
    {
        Code& code = BoardAccess::codes(maze)[room];
        code = static_cast<Code>(static_cast<unsigned>(code) & ~claimedBit);
    }

    [[nodiscard]] Neighbors visitedNeighbors(Cell room) const
    {
        return {room,
                Directions(neighbors(room).sides.bits() & ~maze.getUnvisitedNeighbors(room).sides.bits())};
    }

    /// One of the candidates, each as likely as the next, unless a person has made this choice.
    Cell choose(Neighbors candidates)
    {
        record.look(candidates.centre, candidates.sides);
        if (hasChoices()) [[unlikely]]
            return across(candidates.centre, takeChoice(candidates.centre, candidates.sides));
        return candidates.centre + stepByRoll[random.below(faces)][candidates.sides.bits()];
    }

    /// The side through which a random walk leaves `room`, which must have a neighbour.
    Direction wander(Cell room)
    {
        for (;;) {
            const auto side = static_cast<Direction>(random.bits<2>());
            if (canCarve(room, side)) [[likely]]
                return side;
        }
    }

    void connect(Cell from, Cell to)
    {
        maze.connectRooms(from, to);
        if (hasSideEffects()) [[unlikely]]
            mirrorAndRecord(from, to);
    }

    void addWall(Wall wall)
    {
        maze.setOpen(wall, false);
        record.toggle(wall);
    }

private:
    static constexpr unsigned claimedBit = 2 * detail::RoomBits::visited;

    // A die of twelve faces is fair to one, two, three or four candidates. So it can be rolled before they
    // are known, which keeps it off the chain of latencies from one room to the next.
    static constexpr unsigned faces = 12;
    static constexpr auto stepByRoll = [] {
        std::array<std::array<Cell, 16>, faces> table{};
        for (unsigned set = 1; set < 16; ++set) {
            for (unsigned roll = 0; roll < faces; ++roll)
                table[roll][set] = Cell{}.toward(Directions(set)[roll % Directions(set).size()]);
        }
        return table;
    }();
};

} // namespace mazewright
