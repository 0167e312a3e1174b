#pragma once

#include "core/solve/network.h"
#include "core/solve/route.h"

#include <set>

namespace mazewright {

/// Someone trying a maze or a level, a move at a time, by the rules that a solver or the game would follow.
class Walker {
public:
    /// Throws Error if there is nowhere to start.
    Walker(const Design& design, Route route, Progress progress = {});

    /// Goes back to the start, with every pellet in its place again.
    void restart();

    /// Returns whether there is a way. Stepping onto a portal end goes through it.
    bool move(Side way);
    [[nodiscard]] Sides openSides() const { return network_.openSides(vertex_); }

    [[nodiscard]] Cell position() const { return trail_.back(); }
    /// The way from the start, less what has been retraced.
    [[nodiscard]] const std::vector<Cell>& trail() const { return trail_; }
    [[nodiscard]] std::int64_t moves() const { return moves_; }
    [[nodiscard]] const std::set<Cell>& eaten() const { return eaten_; }
    /// Nothing unless this is a level with pellets.
    [[nodiscard]] std::optional<std::int64_t> pelletsLeft() const;
    /// All pellets are eaten, or without any, a goal is reached.
    [[nodiscard]] bool hasWon() const;

private:
    void arriveAt(Vertex vertex);

    Network network_;
    Grid<Code> hasPellet_;
    std::vector<Cell> goals_;
    std::vector<Cell> trail_;
    std::set<Cell> eaten_;
    Vertex start_ = 0;
    Vertex vertex_ = 0;
    std::int64_t pellets_ = 0;
    std::int64_t moves_ = 0;
};

} // namespace mazewright
