#pragma once

#include "core/generate/generator_context.h"

namespace mazewright {

/// The context on any grid but the square one. It offers what SquareContext does, by asking the tiling.
class TiledContext : public GeneratorContext {
public:
    struct Neighbors {
        Cell centre;
        Sides sides;

        [[nodiscard]] bool empty() const { return sides.empty(); }
    };

    TiledContext(Maze& target, Constraints* constraints, const GenerateOptions& options, Recorder recorder,
                 Progress progress)
        : GeneratorContext(target, constraints, options, recorder, progress),
          tiling_(target.tiling()),
          notes_(target.size())
    {
        for (const Cell room : maze.bounds()) {
            if (maze.isSolid(room))
                continue;
            const auto isInner = [&](Side side) { return !maze.isSolid(across(room, side)); };
            const Sides carvable = constraints != nullptr ? constraints->carvableSides(room)
                                                          : tiling_.sidesOf(room).where(isInner);
            notes_[room].carvable = static_cast<std::uint8_t>(carvable.bits());
        }
    }

    [[nodiscard]] Cell across(Cell room, Side side) const { return tiling_.across(room, side); }
    [[nodiscard]] Index across(Index room, Side side) const
    {
        return notes_.lattice().index(across(notes_.lattice().cell(room), side));
    }

    [[nodiscard]] Neighbors neighbors(Cell room) const { return {room, Sides(notes_[room].carvable)}; }
    [[nodiscard]] Neighbors unvisitedNeighbors(Cell room) const
    {
        return neighborsWhere(room, [this](Cell other) { return !maze.isVisited(other); });
    }
    [[nodiscard]] Neighbors visitedNeighbors(Cell room) const
    {
        return neighborsWhere(room, [this](Cell other) { return maze.isVisited(other); });
    }
    Neighbors claimNeighbors(Cell room)
    {
        return neighborsWhere(room, [this](Cell other) {
            return !maze.isVisited(other) && !std::exchange(notes_[other].isClaimed, true);
        });
    }
    void release(Cell room) { notes_[room].isClaimed = false; }

    Cell choose(Neighbors candidates)
    {
        record.look(candidates.centre, candidates.sides);
        return across(candidates.centre, hasChoices() ? takeChoice(candidates.centre, candidates.sides)
                                                      : random.pick(candidates.sides));
    }
    Side wander(Cell room) { return random.pick(neighbors(room).sides); }

    void connect(Cell from, Cell to)
    {
        const Edge wall = tiling_.wallBetween(from, to).value();
        maze.setOpen(wall, true);
        if (hasSideEffects())
            mirrorAndRecord(from, to);
    }

private:
    struct Note {
        std::uint8_t carvable = 0;
        bool isClaimed = false;
    };

    template <class Accepts>
    [[nodiscard]] Neighbors neighborsWhere(Cell room, Accepts accepts) const
    {
        return {room, neighbors(room).sides.where([&](Side side) { return accepts(across(room, side)); })};
    }

    const Tiling& tiling_;
    Grid<Note> notes_;
};

} // namespace mazewright
