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
///
/// This is the part that is the same on every grid. SquareContext and TiledContext add the neighbours of a
/// room.
class GeneratorContext {
public:
    /// `constraints` is null for a whole, plain grid.
    GeneratorContext(Maze& target, Constraints* constraints, const GenerateOptions& options,
                     Recorder recorder, Progress progress);

    Maze& maze;
    Random random;
    const Recorder record;

    /// Ends the set-up, for a generator that has no first room to visit.
    void begin(Cell room = {});

    /// Visits and returns a room to grow from: `preferred` on a plain grid, else a room of the next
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

    /// The room that going over or under bridges leads to from there, if there is one beside it.
    std::optional<Cell> beyondBridges(Cell room);

    [[nodiscard]] Cell middle() const { return maze.tiling().nearestRoom(maze.tiling().extent().middle()); }

    /// Hints that the room will be carved soon.
    void expect(Index room) const { prefetch(&BoardAccess::codes(maze)[room]); }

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

protected:
    /// Null for a whole, plain grid.
    [[nodiscard]] const Constraints* constraints() const { return constraints_; }
    [[nodiscard]] bool hasSideEffects() const { return hasSideEffects_; }
    [[nodiscard]] bool hasChoices() const { return !choices_.empty(); }
    /// The next of a person's choices. Throws Error unless it is among the candidates.
    Side takeChoice(Cell room, Sides candidates);
    /// For two rooms that have just been connected.
    void mirrorAndRecord(Cell from, Cell to);

private:
    std::optional<Cell> nextIsland(Cell preferred);
    void recordVisit(Cell room);
    std::vector<Cell> visitGroupOf(Cell room);
    void reportProgress() const;

    Constraints* constraints_;
    Mirror mirror_;
    Progress progress_;
    std::span<const Side> choices_;
    std::optional<std::int64_t> mostSteps_;
    bool hasSideEffects_;
    bool begun_ = false;
    std::int64_t rooms_ = 0;
    std::int64_t steps_ = 0;
};

/// For generators that need not hear of joined rooms.
inline constexpr auto ignoreJoined = [](Cell) {};

} // namespace mazewright
