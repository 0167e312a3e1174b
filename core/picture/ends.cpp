#include "core/picture/ends.h"

#include "core/solve/route.h"

#include <map>

namespace mazewright {
namespace {

/// For each cell, the share of it that has some hue.
using Stains = std::map<Cell, double>;

/// Nothing where the hue is in many cells alike, as that of walls or of a drawn solution is.
std::optional<Cell> onlyMarkIn(const Stains& stains)
{
    // A dot a seventh as wide as its room.
    constexpr double smallest = 0.015;
    const auto most = std::ranges::max_element(stains, {}, &Stains::value_type::second);
    if (most == stains.end() || most->second < smallest)
        return std::nullopt;
    const auto alike =
        std::ranges::count_if(stains, [&](const auto& stain) { return stain.second > most->second / 2; });
    return alike == 1 ? std::optional(most->first) : std::nullopt;
}

void addStains(Stains& stains, Hue hue, Cell cell, Cell owner, const Mesh& mesh, const ColourAt& colourAt)
{
    const int side = std::clamp(static_cast<int>(mesh.pitch()), 1, 16);
    for (const Cell step : Rect{0, 0, side, side}) {
        if (hueOf(colourAt(mesh.pixelAt(
                {cell.col + (step.col + 0.5) / side, cell.row + (step.row + 0.5) / side}))) == hue)
            stains[owner] += 1.0 / (side * side);
    }
}

std::optional<Cell> markOf(Hue hue, const Proposal& proposal, const ColourAt& colourAt)
{
    const Rect cells = boardOf(proposal.design).bounds();
    Stains stains;
    for (const Cell cell : cells) {
        if (isWalkable(proposal.design, cell))
            addStains(stains, hue, cell, cell, proposal.mesh, colourAt);
    }
    if (const Maze* maze = mazeIn(proposal.design)) {
        forEachOuterSide(cells, [&](Cell room, Direction side) {
            if (maze->isOpen({room, side}))
                addStains(stains, hue, room.toward(side), room, proposal.mesh, colourAt);
        });
    }
    return onlyMarkIn(stains);
}

} // namespace

Markers endsOf(const Proposal& proposal, const ColourAt& colourAt)
{
    std::optional<Cell> start = markOf(Hue::Green, proposal, colourAt);
    std::optional<Cell> goal = markOf(Hue::Red, proposal, colourAt);
    if (start == goal) {
        start.reset();
        goal.reset();
    }

    const Maze* maze = mazeIn(proposal.design);
    std::vector<Cell> gaps = maze != nullptr ? roomsWithOpenings(*maze) : std::vector<Cell>();
    std::erase_if(gaps, [&](Cell room) { return room == start || room == goal; });
    if (gaps.size() == 2 && !(start && goal))
        return {.start = gaps.front(), .goals = {gaps.back()}};
    if (gaps.size() == 1 && start.has_value() != goal.has_value())
        (start ? goal : start) = gaps.front();
    return {.start = start, .goals = goal ? std::vector{*goal} : std::vector<Cell>()};
}

} // namespace mazewright
