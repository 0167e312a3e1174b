#include "core/edit/patch.h"

#include "core/model/bridges.h"

namespace mazewright {
namespace {

std::size_t bytesOf(const Markers& markers)
{
    return markers.goals.size() * sizeof(Cell) + markers.portals.size() * sizeof(Portal) +
           markers.bridges.size() * sizeof(Bridge) + markers.ghostBars.size() * sizeof(GhostBar);
}

} // namespace

Patch Patch::record(Design& design, const std::function<void(Design&)>& edit)
{
    Patch patch;
    Board& board = boardOf(design);
    BoardAccess::journal(board) = &patch.journal_;
    try {
        edit(design);
        for (const auto& entry : patch.journal_.entries)
            patch.area_ = patch.area_.united(Rect::at(latticeOf(board).cell(entry.index)));
        if (Maze* maze = mazeIn(design))
            dropBrokenBridges(*maze, patch.area().value_or(maze->bounds()).grown(1));
    } catch (...) {
        BoardAccess::journal(board) = nullptr;
        patch.swapWith(design);
        throw;
    }
    BoardAccess::journal(board) = nullptr;
    return patch;
}

Patch Patch::replace(Design& design, Design next)
{
    Patch patch;
    if (Maze* maze = mazeIn(next))
        dropBrokenBridges(*maze, maze->bounds());
    patch.whole_ = std::make_unique<Design>(std::move(next));
    patch.swapWith(design);
    return patch;
}

void Patch::append(Patch later)
{
    journal_.entries.insert(journal_.entries.end(), later.journal_.entries.begin(),
                            later.journal_.entries.end());
    if (!journal_.markers)
        journal_.markers = std::move(later.journal_.markers);
    area_ = area_.united(later.area_);
}

void Patch::swapWith(Design& design)
{
    if (whole_) {
        std::swap(design, *whole_);
        return;
    }
    Board& board = boardOf(design);
    // Last first, since a cell may have been written twice. The reversal also readies the next swap.
    std::ranges::reverse(journal_.entries);
    const auto isVisited = [](Code code) {
        return static_cast<int>((static_cast<unsigned>(code) & detail::RoomBits::visited) != 0);
    };
    std::int64_t newlyUnvisited = 0;
    for (auto& [index, code] : journal_.entries) {
        Code& live = BoardAccess::codes(board)[index];
        newlyUnvisited += isVisited(live) - isVisited(code);
        std::swap(live, code);
    }
    if (Maze* maze = mazeIn(design))
        BoardAccess::unvisited(*maze) += newlyUnvisited;
    if (journal_.markers)
        std::swap(BoardAccess::markers(board), *journal_.markers);
}

std::optional<Rect> Patch::area() const
{
    return whole_ || journal_.markers ? std::nullopt : std::optional(area_);
}

std::size_t Patch::bytes() const
{
    std::size_t total = sizeof(Patch) + journal_.entries.size() * sizeof(detail::Journal::Entry);
    if (journal_.markers)
        total += bytesOf(*journal_.markers);
    if (whole_)
        total += latticeOf(boardOf(*whole_)).count() + bytesOf(boardOf(*whole_).markers());
    return total;
}

} // namespace mazewright
