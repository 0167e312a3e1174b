#include "core/solve/walker.h"

#include "core/level/painting.h"

namespace mazewright {

Walker::Walker(const Design& design, Route route, Progress progress)
    : network_(design, progress), things_(design, route.start)
{
    if (const Level* level = pacmanLevelIn(design)) {
        hasPellet_ = Grid<Code>(level->size());
        for (const Cell cell : level->bounds()) {
            hasPellet_[cell] = static_cast<Code>(hasPellet(*level, cell));
            pellets_ += static_cast<int>(hasPellet_[cell]);
        }
    }
    start_ = network_.vertexAt(requireStart(network_, route.start));
    goals_ = std::move(route.goals);
    restart();
}

void Walker::restart()
{
    trail_.clear();
    eaten_.clear();
    inHand_.clear();
    moves_ = 0;
    arriveAt(start_);
}

bool Walker::move(Side way)
{
    if (!openSides().contains(way) || keyLackingAt(way))
        return false;
    arriveAt(network_.through(vertex_, way));
    ++moves_;
    if (hasWon())
        return true;
    const Cell here = position();
    for (const Portal& portal : network_.portals()) {
        const Cell exit = portal.a == here ? portal.b : portal.a;
        if ((portal.a == here || portal.b == here) && !lockedDoorAt(exit)) {
            arriveAt(network_.vertexAt(exit));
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
    if (const auto key = things_.keyAt(cell); key && eaten_.insert(cell).second)
        inHand_.insert(things_.keys[*key].kind);
    if (const auto door = things_.doorAt(cell); door && eaten_.insert(cell).second && things_.areSpent)
        inHand_.erase(inHand_.find(things_.doors[*door].kind));
}

std::optional<std::size_t> Walker::lockedDoorAt(Cell cell) const
{
    const auto door = things_.doorAt(cell);
    if (!door || eaten_.contains(cell) || inHand_.contains(things_.doors[*door].kind))
        return std::nullopt;
    return things_.doors[*door].kind;
}

std::optional<std::string> Walker::keyLackingAt(Side way) const
{
    const auto kind = openSides().contains(way)
                          ? lockedDoorAt(network_.cellOf(network_.through(vertex_, way)))
                          : std::nullopt;
    return kind ? std::optional(things_.nameOf(*kind, Meaning::Key)) : std::nullopt;
}

std::vector<std::string> Walker::keysInHand() const
{
    std::vector<std::string> names;
    names.reserve(inHand_.size());
    for (const std::size_t kind : inHand_)
        names.push_back(things_.nameOf(kind, Meaning::Key));
    return names;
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
