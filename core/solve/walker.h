#pragma once

#include "core/solve/keys.h"
#include "core/solve/network.h"
#include "core/solve/route.h"

#include <set>

namespace mazewright {

/// Someone trying a maze or a level, a move at a time, by the rules that a solver or the game would follow.
class Walker {
public:
    /// Throws Error if there is nowhere to start.
    Walker(const Design& design, Route route, Progress progress = {});

    /// Goes back to the start, with every pellet and key in its place again, and every door shut.
    void restart();

    /// Returns whether there is a way. Stepping onto a portal end goes through it.
    bool move(Side way);
    [[nodiscard]] Sides openSides() const { return network_.openSides(vertex_); }

    [[nodiscard]] Cell position() const { return trail_.back(); }
    /// The way from the start, less what has been retraced.
    [[nodiscard]] const std::vector<Cell>& trail() const { return trail_; }
    [[nodiscard]] std::int64_t moves() const { return moves_; }
    /// Where pellets have been eaten, keys taken and doors opened.
    [[nodiscard]] const std::set<Cell>& eaten() const { return eaten_; }
    /// The name of each, such as "gold key".
    [[nodiscard]] std::vector<std::string> keysInHand() const;
    /// The name of the key that is lacking for a door on that side, if there is such a door.
    [[nodiscard]] std::optional<std::string> keyLackingAt(Side way) const;
    /// Nothing unless this is a level with pellets.
    [[nodiscard]] std::optional<std::int64_t> pelletsLeft() const;
    /// All pellets are eaten, or without any, a goal is reached.
    [[nodiscard]] bool hasWon() const;

private:
    void arriveAt(Vertex vertex);
    /// The kind of a shut door there, for which no key is in hand.
    [[nodiscard]] std::optional<std::size_t> lockedDoorAt(Cell cell) const;

    Network network_;
    KeysAndDoors things_;
    std::multiset<std::size_t> inHand_; ///< Kinds of key.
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
