#include "core/picture/colours.h"

namespace mazewright {

Hue hueOf(Colour colour)
{
    const int red = colour.red;
    const int green = colour.green;
    const int blue = colour.blue;
    if (green > red + 50 && green > blue + 20)
        return Hue::Green;
    // Short of orange.
    const bool isRed = red > std::max(green, blue) + 70 && 100 * (green - blue) < 55 * (red - blue);
    return isRed ? Hue::Red : Hue::Other;
}

bool aMarkHidesAWall(const Proposal& proposal, const ColourAt& colourAt)
{
    const auto hueIn = [&](Cell room, Point offset) {
        return hueOf(colourAt(proposal.mesh.pixelAt(Point{room.col + 0.5, room.row + 0.5} + offset)));
    };
    const auto isMarked = [&](Cell room, Hue hue) {
        const Rect samples{-3, -3, 4, 4};
        const auto hued = std::ranges::count_if(
            samples, [&](Cell sample) { return hueIn(room, {sample.col / 15.0, sample.row / 15.0}) == hue; });
        return hued > 0 && hued < samples.size().area();
    };
    const auto hides = [&](Cell room, Direction side) {
        const Cell step = Cell{}.toward(side);
        // Wider than a drawn solution, and within the narrowest door, which is half a room.
        return std::ranges::any_of(std::array{-0.2, 0.2}, [&](double aside) {
            const Hue hue =
                hueIn(room, {step.col / 2.0 + step.row * aside, step.row / 2.0 + step.col * aside});
            return hue != Hue::Other && isMarked(room, hue);
        });
    };
    return isMaze(proposal.design) && std::ranges::any_of(boardOf(proposal.design).bounds(), [&](Cell room) {
               return std::ranges::any_of(allDirections, [&](Direction side) { return hides(room, side); });
           });
}

bool takesMarksForWalls(const Proposal& proposal, const ColourAt& colourAt)
{
    // Between a colour's largest part and its smallest. JPEG smears some of it onto a wall beside it.
    constexpr int faint = 50;
    constexpr int strong = 140;
    std::int64_t all = 0;
    std::int64_t plain = 0;
    bool isAnyStrong = false;
    const auto lookAt = [&](Point point) {
        const Colour colour = colourAt(proposal.mesh.pixelAt(point));
        const int chroma = colour.most() - colour.least();
        ++all;
        plain += static_cast<int>(chroma < faint);
        isAnyStrong = isAnyStrong || chroma > strong;
    };
    const Rect cells = boardOf(proposal.design).bounds();
    for (const Cell cell : cells) {
        if (!isWalkable(proposal.design, cell))
            lookAt({cell.col + 0.5, cell.row + 0.5});
    }
    if (const Maze* maze = mazeIn(proposal.design)) {
        forEachWallWithin(cells, [&](Wall wall) {
            const Cell twice = wall.first() + wall.second();
            if (!maze->isOpen(wall))
                lookAt({(twice.col + 1) / 2.0, (twice.row + 1) / 2.0});
        });
    }
    return isAnyStrong && 5 * plain > 3 * all;
}

} // namespace mazewright
