#include "core/model/board_access.h"
#include "core/model/design.h"
#include "core/model/words.h"

namespace mazewright {
namespace {

template <class T>
void sortWithoutRepeats(std::vector<T>& items)
{
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

Size checkedSize(Size size, int maxSide, std::string_view unit)
{
    if (size.rows < 1 || size.cols < 1 || size.rows > maxSide || size.cols > maxSide) {
        throw Error(
            concat(size, " ", unit, " is outside the limits: rows and columns each run from 1 to ", maxSide));
    }
    return size;
}

std::vector<Cell> markedCells(const Markers& markers)
{
    std::vector<Cell> cells;
    movedMarkers({markers.start, markers.goals, markers.portals, markers.ghostBars},
                 [&cells](Cell cell) { return cells.emplace_back(cell); });
    return cells;
}

Board::Board(Size size, Code fill, Code frame) : Board(square_tiling::entry.make(size), fill, frame) {}

Board::Board(std::shared_ptr<const Tiling> tiling, Code fill, Code frame)
    : tiling_(std::move(tiling)), codes_(tiling_->size(), fill)
{
    const Size size = tiling_->size();
    std::fill_n(codes_.row(-1) - 1, size.cols + 2, frame);
    std::fill_n(codes_.row(size.rows) - 1, size.cols + 2, frame);
    for (int row = 0; row < size.rows; ++row) {
        codes_[Cell{row, -1}] = frame;
        std::fill(codes_.row(row) + tiling_->lengthOfRow(row), codes_.row(row) + size.cols + 1, frame);
    }
    if (tiling_->isSmooth()) {
        for (const Cell cell : bounds())
            codes_[cell] = tiling_->contains(cell) ? fill : frame;
    }
}

void Board::setMarkers(Markers markers)
{
    if (markers.start && !tiling_->contains(*markers.start))
        markers.start.reset();
    std::erase_if(markers.goals, [this](Cell goal) { return !tiling_->contains(goal); });
    std::erase_if(markers.portals, [this](Portal p) {
        return !tiling_->contains(p.a) || !tiling_->contains(p.b) || p.a == p.b;
    });
    std::erase_if(markers.ghostBars, [this](GhostBar bar) { return !tiling_->contains(bar.node); });
    std::erase_if(markers.bridges,
                  [this](Bridge bridge) { return !tiling_->isSquare() || !contains(bridge.room); });
    for (Portal& portal : markers.portals) {
        if (portal.b < portal.a)
            std::swap(portal.a, portal.b);
    }
    sortWithoutRepeats(markers.goals);
    sortWithoutRepeats(markers.portals);
    sortWithoutRepeats(markers.ghostBars);
    std::ranges::sort(markers.bridges);
    markers.bridges.erase(std::ranges::unique(markers.bridges, {}, &Bridge::room).begin(),
                          markers.bridges.end());

    if (markers == markers_)
        return;
    if (journal_ != nullptr && !journal_->markers)
        journal_->markers = std::move(markers_);
    markers_ = std::move(markers);
}

void Board::remember(Index index, Code next)
{
    if (codes_[index] != next)
        journal_->entries.push_back({index, codes_[index]});
}

} // namespace mazewright
