#pragma once

#include "core/generate/constraints.h"
#include "core/generate/generator.h"
#include "core/model/board_access.h"
#include "core/run/recorder.h"

namespace mazewright {

/// All that a generator works with: the maze, chance, and a recorder to report to.
///
/// It applies the constraints, so that generators can read like their textbook descriptions. Visiting a room
/// also visits the rooms that locked passages or portals connect to it; the generator hears of those through
/// a `joined` callback, and treats them as rooms that it has been to.
class GeneratorContext {
public:
    /// `constraints` is null for a plain rectangle.
    GeneratorContext(Maze& target, Constraints* constraints, const GenerateOptions& options,
                     Recorder recorder, Progress progress);

    Maze& maze;
    Random random;
    const Recorder record;

    /// Ends the set-up, for a generator that has no first room to visit.
    void begin(Cell room = {});

    /// Visits and returns a room to grow from: `preferred` on a plain rectangle, else a room of the next
    /// island. Returns nothing once every island has had its turn. The first call ends the set-up.
    template <class Joined>
    std::optional<Cell> startIsland(Cell preferred, Joined joined)
    {
        const std::optional<Cell> room = nextIsland(preferred);
        if (room && !maze.isVisited(*room))
            visit(*room, joined);
        return room;
    }
    /// Reports the start of an island, once the generator has put its first room where it belongs.
    void islandStarted(Cell room);
    [[nodiscard]] bool isIslandDone(Cell room) const
    {
        return constraints_ != nullptr && constraints_->isIslandDone(room);
    }

    [[nodiscard]] Cell middle() const { return {maze.numRows() / 2, maze.numCols() / 2}; }

    [[nodiscard]] bool canCarve(Cell room, Direction side) const
    {
        return constraints_ != nullptr ? constraints_->carvableSides(room).contains(side)
                                       : maze.contains(room.toward(side));
    }

    [[nodiscard]] Neighbors neighbors(Cell room) const
    {
        if (constraints_ != nullptr) [[unlikely]]
            return {room, constraints_->carvableSides(room)};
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
        if (constraints_ != nullptr) [[unlikely]]
            found.sides = Directions(found.sides.bits() & constraints_->carvableSides(room).bits());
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

    /// Hints that the room will be carved soon.
    void expect(Index room) const { prefetch(&BoardAccess::codes(maze)[room]); }

    [[nodiscard]] Neighbors visitedNeighbors(Cell room) const
    {
        return {room,
                Directions(neighbors(room).sides.bits() & ~maze.getUnvisitedNeighbors(room).sides.bits())};
    }

    /// One of the candidates, each as likely as the next, unless a person has made this choice.
    Cell choose(Neighbors candidates)
    {
        record.look(candidates.centre, candidates.sides);
        if (!choices_.empty()) [[unlikely]]
            return candidates.centre.toward(takeChoice(candidates.sides));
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
        if (hasSideEffects_) [[unlikely]]
            mirrorAndRecord(from, to);
    }

    void addWall(Wall wall)
    {
        maze.setOpen(wall, false);
        record.toggle(wall.first(), wall.side());
    }

    template <class Joined>
    void visit(Cell room, Joined joined)
    {
        maze.markVisited(room);
        if (hasSideEffects_) [[unlikely]] {
            show(room);
            for (const Cell other : visitGroupOf(room)) {
                show(other);
                joined(other);
            }
        }
    }

    /// Like visit(), but the room does not yet show as part of the maze.
    template <class Joined>
    void visitUnseen(Cell room, Joined joined)
    {
        maze.markVisited(room);
        for (const Cell other : visitGroupOf(room))
            joined(other);
    }

    /// Ends one pass of the generator's loop, with `room` as the current room.
    void endStep(const StepKind& kind, Cell room)
    {
        record.endStep(kind, room);
        if ((++steps_ & 0xFFFF) == 0) [[unlikely]]
            reportProgress();
    }

    /// Shows a room as part of the maze, for generators that keep no visited state.
    void show(Cell room)
    {
        if (record.isOn()) [[unlikely]]
            recordVisit(room);
    }

    /// Joins what the generator could not. Returns how many loops the mirror forced.
    std::int64_t finish();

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

    std::optional<Cell> nextIsland(Cell preferred);
    Direction takeChoice(Directions candidates);
    void mirrorAndRecord(Cell from, Cell to);
    void recordVisit(Cell room);
    std::vector<Cell> visitGroupOf(Cell room);
    void reportProgress() const;

    Constraints* constraints_;
    Mirror mirror_;
    Progress progress_;
    std::span<const Direction> choices_;
    std::optional<std::int64_t> mostSteps_;
    bool hasSideEffects_;
    bool begun_ = false;
    std::int64_t rooms_ = 0;
    std::int64_t steps_ = 0;
};

/// For generators that need not hear of joined rooms.
inline constexpr auto ignoreJoined = [](Cell) {};

} // namespace mazewright
