#include "core/solve/walker.h"

#include "core/level/painting.h"

namespace mazewright {

Walker::Walker(const Design& design, Route route, Progress progress) : network_(design, progress)
{
    if (const Level* level = pacmanLevelIn(design)) {
        hasPellet_ = Grid<Code>(level->size());
        for (const Cell cell : level->bounds()) {
            hasPellet_[cell] = static_cast<Code>(hasPellet(*level, cell));
            pellets_ += static_cast<int>(hasPellet_[cell]);
        }
    }
    if (!route.start || !network_.exists(*route.start))
        throw Error("the start is not on a room or a corridor; move it with the Start tool");
    goals_ = std::move(route.goals);
    start_ = network_.vertexAt(*route.start);
    restart();
}

void Walker::restart()
{
    trail_.clear();
    eaten_.clear();
    moves_ = 0;
    arriveAt(start_);
}

bool Walker::move(Side way)
{
    if (!openSides().contains(way))
        return false;
    arriveAt(network_.through(vertex_, way));
    ++moves_;
    if (hasWon())
        return true;
    const Cell here = position();
    for (const Portal& portal : network_.portals()) {
        if (portal.a == here || portal.b == here) {
            arriveAt(network_.vertexAt(portal.a == here ? portal.b : portal.a));
            ++moves_;
            break;
        }
    }
    return true;
}

void Walker::arriveAt(Vertex vertex)
{
    vertex_ = vertex;
    const Cell cell = network_.cellOf(vertex);
    if (trail_.size() >= 2 && trail_[trail_.size() - 2] == cell)
        trail_.pop_back();
    else
        trail_.push_back(cell);
    if (pellets_ > 0 && hasPellet_[cell] != Code{})
        eaten_.insert(cell);
}

std::optional<std::int64_t> Walker::pelletsLeft() const
{
    return pellets_ > 0 ? std::optional(pellets_ - std::ssize(eaten_)) : std::nullopt;
}

bool Walker::hasWon() const
{
    return pellets_ > 0 ? pelletsLeft() == 0 : std::ranges::binary_search(goals_, position());
}

} // namespace mazewright
