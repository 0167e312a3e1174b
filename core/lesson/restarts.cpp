#include "core/lesson/restarts.h"

#include <deque>

namespace mazewright {
namespace {

/// Takes the doors in turn, and keeps track of which rules would have made them all.
class RestartRules {
public:
    RestartRules(Size size, Cell start) : maze_(size.rows, size.cols), current_(start), byAge_{start}
    {
        maze_.markVisited(start);
    }

    /// Passes over a door that does not lead from a visited room into a new one, such as one that is told
    /// twice.
    void take(Cell from, Cell to)
    {
        if (!maze_.contains(from) || !maze_.contains(to) || !directionBetween(from, to) ||
            maze_.isVisited(from) == maze_.isVisited(to))
            return;
        if (maze_.isVisited(to))
            std::swap(from, to);
        const bool isStuck = !hasWayOn(current_);
        const bool walksOn = from == current_;
        restarts_ += static_cast<int>(!walksOn);
        const Cell oldest = oldestWithWayOn(byAge_);
        spreads_ = spreads_ && from == oldest;
        restartsAtOldest_ = restartsAtOldest_ && (isStuck ? from == oldest : walksOn);
        popsFront_ = popsFront_ && (isStuck ? from == oldestWithWayOn(pushed_) : walksOn);
        if (isStuck && !pushed_.empty())
            pushed_.pop_front();
        huntsForNew_ = huntsForNew_ && (isStuck ? isFirstToHunt(to) : walksOn);
        huntsForOld_ = huntsForOld_ && (isStuck ? isFirstToHunt(from) : walksOn);

        pushed_.push_back(from);
        byAge_.push_back(to);
        maze_.markVisited(to);
        current_ = to;
    }

    /// Any rule may fit one restart by luck.
    [[nodiscard]] bool hasSeenEnough() const { return restarts_ > 1 || maze_.countUnvisited() == 0; }
    [[nodiscard]] bool fitsQueue() const { return spreads_ || restartsAtOldest_ || popsFront_; }
    [[nodiscard]] bool fitsHunt() const { return huntsForNew_ || huntsForOld_; }

private:
    [[nodiscard]] bool hasWayOn(Cell room) const { return !maze_.getUnvisitedNeighbors(room).empty(); }

    Cell oldestWithWayOn(std::deque<Cell>& rooms) const
    {
        while (!rooms.empty() && !hasWayOn(rooms.front()))
            rooms.pop_front();
        return rooms.empty() ? current_ : rooms.front();
    }

    /// Whether no room before it in reading order is, as it is, on the border of what has been visited.
    bool isFirstToHunt(Cell prey)
    {
        while (maze_.isVisited(settled_) && !hasWayOn(settled_))
            settled_ = maze_.bounds().after(settled_);
        for (Cell room = settled_; room < prey; room = maze_.bounds().after(room)) {
            const auto differs = [&](Direction side) {
                return maze_.contains(room.toward(side)) &&
                       maze_.isVisited(room.toward(side)) != maze_.isVisited(room);
            };
            if (maze_.isVisited(room) == maze_.isVisited(prey) && std::ranges::any_of(allDirections, differs))
                return false;
        }
        return true;
    }

    Maze maze_;
    Cell current_;
    Cell settled_; ///< A hunt would find nothing before this room.
    std::deque<Cell> byAge_;
    std::deque<Cell> pushed_;
    int restarts_ = 0;
    bool spreads_ = true;          ///< Breadth first.
    bool restartsAtOldest_ = true; ///< It looks at the front of its list, and leaves it there.
    bool popsFront_ = true;        ///< The assignment, with pop(0).
    bool huntsForNew_ = true;      ///< The first unvisited room beside a visited one.
    bool huntsForOld_ = true;      ///< The first visited room beside an unvisited one.
};

} // namespace

Restart restartIn(const seen::Carving& carving, Cell start)
{
    RestartRules rules(carving.size, start);
    for (const seen::Event& event : carving.events) {
        if (const auto* door = std::get_if<seen::Door>(&event))
            rules.take(door->first, door->second);
    }
    if (!rules.hasSeenEnough())
        return Restart::Unknown;
    if (rules.fitsQueue())
        return rules.fitsHunt() ? Restart::QueueOrHunt : Restart::Queue;
    return rules.fitsHunt() ? Restart::Hunt : Restart::Unknown;
}

} // namespace mazewright
